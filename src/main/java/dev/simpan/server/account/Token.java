package dev.simpan.server.account;

import io.quarkus.hibernate.orm.panache.PanacheEntityBase;
import jakarta.persistence.Entity;
import jakarta.persistence.EnumType;
import jakarta.persistence.Enumerated;
import jakarta.persistence.GeneratedValue;
import jakarta.persistence.GenerationType;
import jakarta.persistence.Id;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** A browser's sign-in or an API token. Only its hash is stored. */
@Entity
public class Token extends PanacheEntityBase {
  /** A token opens only the door that it was made for. */
  public enum Kind {
    BROWSER,
    API
  }

  @Id
  @GeneratedValue(strategy = GenerationType.IDENTITY)
  public long id;

  public long accountId;
  public String hash;
  public String name = "";
  public Instant createdAt = Instant.now();

  @Enumerated(EnumType.STRING)
  public Kind kind;

  public @Nullable Instant expiresAt;
}
