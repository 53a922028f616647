package dev.simpan.server.access;

import dev.simpan.server.web.Role;
import dev.simpan.server.web.Viewer;
import jakarta.inject.Named;
import jakarta.inject.Singleton;

/** Who may see and manage problems. Templates reach it by its name. */
@Named
@Singleton
public class ProblemAccess {
  /** Whether the viewer may read a published problem, and send programs for it. */
  public boolean maySee(Viewer viewer, ProblemPolicy policy) {
    return policy.visible() || mayManage(viewer);
  }

  /** {@link #maySee} as a condition on the table {@code problem}. */
  public String seenBy(Viewer viewer) {
    return mayManage(viewer) ? "true" : "problem.visible";
  }

  /** Whether the viewer may change problems and their policies, and see their hidden tests. */
  public boolean mayManage(Viewer viewer) {
    return viewer.role() == Role.ADMIN;
  }
}
