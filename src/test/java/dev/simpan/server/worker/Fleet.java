package dev.simpan.server.worker;

import dev.simpan.server.TestServer;
import java.util.ArrayList;
import java.util.List;

/** A web node with the private Postgres, and the nodes that join it. */
public final class Fleet implements AutoCloseable {
  private final TestServer web;
  private final List<TestServer> joined = new ArrayList<>();

  public Fleet(TestServer web) {
    this.web = web.with("SIMPAN_SLOTS", "0").start();
  }

  public TestServer web() {
    return web;
  }

  /** A node that is set up to join, and not started yet. */
  public TestServer node(int slots) {
    var node = new TestServer().joining(web).with("SIMPAN_SLOTS", Integer.toString(slots));
    joined.add(node);
    return node;
  }

  @Override
  public void close() {
    joined.forEach(TestServer::close);
    web.close();
  }
}
