package dev.simpan.core.sandbox.host;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;

class OwnCgroupTest {
  @Test
  void findsTheUnifiedHierarchy() {
    var own =
        new OwnCgroup(
            "0::/system.slice/a:b.service",
            "30 24 0:26 / /sys/fs/my\\040cgroup rw shared:9 - cgroup2 cgroup2 rw,nsdelegate");

    assertThat(own.v2()).contains(Path.of("/sys/fs/my cgroup/system.slice/a:b.service"));
    assertThat(own.v1("memory")).isEmpty();
  }

  @Test
  void findsControllersThatAreMountedTogetherOrInPart() {
    var own =
        new OwnCgroup(
            "5:cpuset:/x\n4:cpu,cpuacct:/docker/1/sub\n3:memory:/elsewhere",
            """
            31 30 0:27 /docker/1 /sys/fs/cgroup/cpu,cpuacct rw - cgroup cgroup rw,cpu,cpuacct
            32 30 0:28 /docker/1 /sys/fs/cgroup/memory rw - cgroup cgroup rw,memory
            """);

    assertThat(own.v1("cpuacct")).contains(Path.of("/sys/fs/cgroup/cpu,cpuacct/sub"));
    assertThat(own.v1("memory")).isEmpty();
    assertThat(own.v2()).isEmpty();
  }

  @Test
  void neverLeavesTheMountedTree() {
    var own = new OwnCgroup("0::/../other", "30 24 0:26 / /sys/fs/cgroup rw - cgroup2 cgroup2 rw");

    assertThat(own.v2()).isEmpty();
  }
}
