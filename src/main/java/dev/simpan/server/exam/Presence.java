package dev.simpan.server.exam;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import dev.simpan.server.assignment.Assignment;
import dev.simpan.server.database.Sql;
import dev.simpan.server.web.RequestContext;
import dev.simpan.server.web.Viewer;
import jakarta.annotation.Priority;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.ws.rs.Priorities;
import jakarta.ws.rs.container.ContainerRequestContext;
import jakarta.ws.rs.container.ContainerRequestFilter;
import jakarta.ws.rs.ext.Provider;
import java.time.Clock;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** Notes from where candidates are seen, from an hour before their start to their end. */
@Provider
@ApplicationScoped
@Priority(Priorities.AUTHENTICATION + 1)
public class Presence implements ContainerRequestFilter {
  private static final int MAX_SIGHTINGS = 20;

  private final Cache<Viewer.Place, Boolean> justSeen =
      Caffeine.newBuilder().expireAfterWrite(Duration.ofSeconds(15)).maximumSize(100_000).build();
  private final RequestContext context;
  private final Sql sql;
  private final Clock clock;

  Presence(RequestContext context, Sql sql, Clock clock) {
    this.context = context;
    this.sql = sql;
    this.clock = clock;
  }

  /** Those before the start have a limit of their own, so they cannot crowd the later ones out. */
  @Override
  public void filter(ContainerRequestContext request) {
    Viewer viewer = context.viewer();
    if (!viewer.inACourse() || justSeen.getIfPresent(viewer.place()) != null) {
      return;
    }
    int sittings =
        sql.execute(
            """
            insert into presence select assignment_id, account_id, seen.*, now
            from learner_time w join assignment a on a.id = assignment_id,
              (select ?::bigint as sign_in, ?::text as address, ?::boolean, ?::timestamptz as now) seen
            where account_id = ? and kind <> 'HOMEWORK' and now between w.opens_at - interval '1 hour' and closes_at
              and ? > (
                select count(*) from presence p where (p.assignment_id, p.account_id) = (a.id, w.account_id)
                  and (p.sign_in, p.address) <> (seen.sign_in, seen.address)
                  and (last_seen >= w.opens_at) = (now >= w.opens_at))
            on conflict (assignment_id, account_id, sign_in, address) do update set last_seen = excluded.last_seen
            """,
            // Else tokens made at one's own seat could use the limit up, and raise no notice.
            context.api() ? 0 : viewer.place().signIn(),
            viewer.place().address(),
            !context.api(),
            clock.instant(),
            viewer.id(),
            MAX_SIGHTINGS);
    if (sittings > 0) {
      justSeen.put(viewer.place(), true);
    }
  }

  /** By the account's id, the earliest first. */
  Map<Long, List<Sighting>> in(Assignment assignment) {
    return sql
        .list(
            "select * from presence where assignment_id = ? order by first_seen",
            row ->
                Map.entry(
                    row.getLong("account_id"),
                    new Sighting(
                        row.getString("address"),
                        row.getBoolean("browser"),
                        row.getTimestamp("first_seen").toInstant(),
                        row.getTimestamp("last_seen").toInstant())),
            assignment.id())
        .stream()
        .collect(
            Collectors.groupingBy(
                Map.Entry::getKey, Collectors.mapping(Map.Entry::getValue, Collectors.toList())));
  }
}
