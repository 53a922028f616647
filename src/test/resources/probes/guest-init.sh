#!/busybox sh
# shellcheck shell=dash
# The first process of the virtual machine in Guest.java.
set -e
for module in /module-*; do /busybox insmod "$module"; done
shared=$(/busybox cat /shared)
user=$(/busybox cat /user)
/busybox mkdir /host /kept
/busybox mount -t 9p -o trans=virtio,version=9p2000.L,ro,cache=loose,msize=512000 host /host
/busybox mount --bind "/host$shared" /kept
/busybox mount -t proc proc /host/proc
/busybox mount -t sysfs sysfs /host/sys
/busybox mount -t cgroup2 cgroup2 /host/sys/fs/cgroup
/busybox mount -t devtmpfs devtmpfs /host/dev
/busybox ln -s /proc/self/fd/0 /host/dev/stdin
/busybox mount -t tmpfs tmpfs /host/tmp
/busybox mkdir -p "/host$shared"
/busybox mount --move /kept "/host$shared"
/busybox cp /busybox /command /host/tmp
/busybox ip link set lo up

# What systemd does for a service with Delegate=yes.
service=/host/sys/fs/cgroup/service
echo '+memory +pids' >/host/sys/fs/cgroup/cgroup.subtree_control
/busybox mkdir $service
/busybox chown "$user" $service $service/cgroup.procs $service/cgroup.subtree_control

# A process in a chroot cannot make a user namespace, so the root is really switched.
exec /busybox switch_root /host /bin/sh -c "
  sh -c 'echo 0 >/sys/fs/cgroup/service/cgroup.procs
    exec setpriv --reuid $user --regid $user --clear-groups xargs -0 -a /tmp/command env PATH=/usr/bin'
  /tmp/busybox poweroff -f"
