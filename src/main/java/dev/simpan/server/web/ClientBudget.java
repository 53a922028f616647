package dev.simpan.server.web;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Bounds the bytes that are held for clients at their own pace. Past its capacity it drops the
 * oldest share of the client who holds most, so a newcomer always gets in, and a hoarder pays
 * first.
 */
public final class ClientBudget {
  private final long capacity;
  private final Map<String, Holdings> clients = new HashMap<>();
  private long total;

  public ClientBudget(long capacity) {
    this.capacity = capacity;
  }

  /** An empty share. {@code drop} must give up what it stands for, and may run on any thread. */
  public synchronized Share open(String client, Runnable drop) {
    var share = new Share(clients.computeIfAbsent(client, Holdings::new), drop);
    share.owner.shares.add(share);
    return share;
  }

  private synchronized List<Share> resize(Share share, long bytes) {
    var dropped = new ArrayList<Share>();
    if (!share.owner.shares.contains(share)) {
      return dropped;
    }
    count(share, bytes);
    // A share that is alone stays, however large.
    while (total > capacity && total > share.bytes) {
      Holdings most = Collections.max(clients.values(), Comparator.comparingLong(h -> h.bytes));
      Share oldest = most.shares.iterator().next();
      remove(oldest);
      dropped.add(oldest);
    }
    return dropped;
  }

  private synchronized void remove(Share share) {
    if (share.owner.shares.remove(share)) {
      count(share, 0);
      if (share.owner.shares.isEmpty()) {
        clients.remove(share.owner.client);
      }
    }
  }

  private void count(Share share, long bytes) {
    total += bytes - share.bytes;
    share.owner.bytes += bytes - share.bytes;
    share.bytes = bytes;
  }

  /** What one request holds, until it is closed or dropped. */
  public final class Share {
    private final Holdings owner;
    private final Runnable drop;
    private long bytes;

    private Share(Holdings owner, Runnable drop) {
      this.owner = owner;
      this.drop = drop;
    }

    public void resize(long newBytes) {
      ClientBudget.this.resize(this, newBytes).forEach(share -> share.drop.run());
    }

    public void close() {
      remove(this);
    }
  }

  private static final class Holdings {
    private final String client;
    private final Set<Share> shares = new LinkedHashSet<>();
    private long bytes;

    Holdings(String client) {
      this.client = client;
    }
  }
}
