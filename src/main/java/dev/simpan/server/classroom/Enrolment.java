package dev.simpan.server.classroom;

import dev.simpan.core.text.Message;
import dev.simpan.server.account.Passwords;
import dev.simpan.server.database.Sql;
import dev.simpan.server.roster.Roster;
import dev.simpan.server.roster.StudentReader;
import dev.simpan.server.web.Refusal;
import jakarta.inject.Singleton;
import jakarta.transaction.Transactional;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Gives the students of a roster their accounts. */
@Singleton
public class Enrolment {
  private final Sql sql;
  private final Members members;

  Enrolment(Sql sql, Members members) {
    this.sql = sql;
    this.members = members;
  }

  /** What a student's username is today, which decides what importing does. */
  public enum Effect {
    CREATE,
    UPDATE,
    /** Updated too, but whoever signed up under the username may be somebody else. */
    SELF_REGISTERED,
    /** Updated too, but never given a password, since none would work. */
    DISABLED,
    /** Left alone. */
    ADMIN,
    /** Only added to a course, whose teachers may not change the account. */
    JOIN,
    /** The same, but whoever signed up under the username may be somebody else. */
    JOIN_SELF_REGISTERED,
    /** Another roster gave the account another name. It joins only if the teacher says so. */
    OTHER_NAME,
    /** One of the course's staff, who is left alone. */
    STAFF;

    boolean changesTheAccount() {
      return this == UPDATE || this == SELF_REGISTERED || this == DISABLED;
    }

    boolean leavesAlone() {
      return this == ADMIN || this == STAFF;
    }
  }

  /**
   * Which of those who have an account get a new password too.
   *
   * @param otherNames whether accounts that are known by another name join a course all the same
   */
  public record Renewal(boolean all, boolean selfRegistered, boolean otherNames) {
    boolean admits(Effect effect) {
      return !effect.leavesAlone() && (otherNames || effect != Effect.OTHER_NAME);
    }

    boolean covers(Effect effect) {
      return (effect == Effect.UPDATE && all)
          || (effect == Effect.SELF_REGISTERED && (all || selfRegistered));
    }
  }

  /** A student, and the account that has their username if there is one. */
  public record Step(Roster.Student student, @Nullable Member account, Effect effect) {
    Step(Roster.Student student, @Nullable Member account) {
      this(student, account, effectOn(account));
    }

    private static Effect effectOn(@Nullable Member account) {
      if (account == null) {
        return Effect.CREATE;
      }
      if (account.admin()) {
        return Effect.ADMIN;
      }
      if (account.disabled()) {
        return Effect.DISABLED;
      }
      return account.selfRegistered() ? Effect.SELF_REGISTERED : Effect.UPDATE;
    }

    /** Empty if none is lost. */
    public String overwrittenName() {
      return account == null ? "" : overwritten(account.displayName(), student.displayName());
    }

    /** Empty if none is lost. */
    public String overwrittenSection() {
      return account == null ? "" : overwritten(account.section(), student.section());
    }

    boolean overwrites() {
      return !overwrittenName().isEmpty() || !overwrittenSection().isEmpty();
    }

    /** The effect in words, which is also the reason if the student gets no slip. */
    public Message note() {
      return switch (effect()) {
        case CREATE -> Message.of("roster.create");
        case UPDATE -> Message.of("roster.update");
        case DISABLED -> Message.of("roster.disabled");
        case ADMIN -> Message.of("roster.admin");
        case JOIN -> Message.of("roster.join");
        case JOIN_SELF_REGISTERED -> Message.of("roster.join-self-registered");
        case OTHER_NAME -> Message.of("roster.other-name");
        case STAFF -> Message.of("roster.staff");
        case SELF_REGISTERED ->
            account == null || account.ownName().isEmpty()
                ? Message.of("roster.self-registered")
                : Message.of("roster.self-registered-as", account.ownName());
      };
    }

    private String overwritten(String old, String cell) {
      return effect.leavesAlone() || cell.isEmpty() || cell.equals(old) ? "" : old;
    }
  }

  /** As an admin imports them, who may change any account. */
  public List<Step> plan(List<Roster.Student> students) {
    return sql.list(
        """
        select place, %s
        from unnest(?::text[]) with ordinality as roster(name, place)
          left join account on lower(username) = lower(name)
        order by place
        """
            .formatted(Member.COLUMNS),
        row ->
            new Step(
                students.get(row.getInt("place") - 1),
                row.getObject("id") == null ? null : Member.read(row)),
        (Object) Sql.column(students, Roster.Student::username));
  }

  /** Enrols all or none. */
  @Transactional
  Slips enrol(RosterTarget target, Roster roster, Renewal renewal) {
    // A roster that is sent twice at once must find the accounts of the first time.
    sql.execute("select from installation for update");
    var slips = new ArrayList<Slips.Slip>();
    var without = new ArrayList<Roster.Skipped>();
    List<Step> steps = target.plan(roster.students());
    for (Step step : steps) {
      Roster.Student student = step.student();
      Member account = step.account();
      if (account == null) {
        slips.add(create(student));
        continue;
      }
      boolean renewed = renewal.covers(step.effect());
      if (step.effect().changesTheAccount()) {
        update(account, student, renewed && account.selfRegistered());
      }
      if (renewed) {
        slips.add(new Slips.Slip(student, members.resetPassword(account.id())));
      } else {
        String who = (student.username() + " " + student.displayName()).strip();
        without.add(
            new Roster.Skipped(
                student.row(),
                who,
                step.effect() == Effect.OTHER_NAME && renewal.otherNames()
                    ? Message.of("roster.join")
                    : step.note()));
      }
    }
    roster.skipped().stream()
        .filter(row -> !row.reason().equals(StudentReader.NOT_A_STUDENT))
        .forEach(without::add);
    target.enrolled(steps.stream().filter(step -> renewal.admits(step.effect())).toList());
    return new Slips(slips, without);
  }

  private Slips.Slip create(Roster.Student student) {
    Passwords.Fresh password = Passwords.generate();
    int created =
        sql.execute(
            """
            insert into account (username, display_name, roster_name, section, password_hash, admin)
            values (?, ?, ?, ?, ?, false) on conflict do nothing
            """,
            student.username(),
            student.displayName(),
            student.displayName(),
            student.section(),
            password.hash());
    if (created == 0) {
      throw Refusal.conflict("roster.just-taken", student.username());
    }
    return new Slips.Slip(student, password.text());
  }

  /** An empty cell erases nothing, and a name that the account's owner chose stays theirs. */
  private void update(Member account, Roster.Student student, boolean changesHands) {
    sql.execute(
        """
        update account set roster_name = coalesce(new_name, roster_name),
          section = coalesce(new_section, section),
          display_name = case when ? or display_name in ('', roster_name)
            then coalesce(new_name, roster_name) else display_name end
        from (values (nullif(?, ''), nullif(?, ''))) as cells(new_name, new_section)
        where id = ?
        """,
        changesHands,
        student.displayName(),
        student.section(),
        account.id());
  }
}
