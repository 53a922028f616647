package dev.simpan.server.account;

import dev.simpan.server.web.Role;
import dev.simpan.server.web.Viewer;
import io.quarkus.hibernate.orm.panache.PanacheEntityBase;
import jakarta.persistence.Entity;
import jakarta.persistence.GeneratedValue;
import jakarta.persistence.GenerationType;
import jakarta.persistence.Id;
import java.util.Optional;

/** A learner or an admin. */
@Entity
public class Account extends PanacheEntityBase {
  @Id
  @GeneratedValue(strategy = GenerationType.IDENTITY)
  public long id;

  public String username;
  public String displayName;
  public String passwordHash;
  public boolean admin;
  public boolean disabled;

  static Optional<Account> named(String username) {
    return find("lower(username) = lower(?1)", username).firstResultOptional();
  }

  Viewer asViewer() {
    return new Viewer(id, username, displayName, Role.of(admin));
  }
}
