package dev.simpan.core.sandbox;

import static dev.simpan.core.sandbox.Priority.BACKGROUND;
import static dev.simpan.core.sandbox.Priority.SUBMISSION;
import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.Future;
import java.util.concurrent.atomic.AtomicLong;
import org.junit.jupiter.api.Test;

class SlotsTest {
  private final AtomicLong availableMiB = new AtomicLong(10_000);

  private static Future<Slots.Slot> queue(Slots slots, Priority priority, int memoryMiB) {
    int before = slots.waiting();
    var future = Boxes.meanwhile(() -> slots.acquire(priority, memoryMiB));
    Host.soon().until(() -> slots.waiting() > before);
    return future;
  }

  @Test
  void submissionsGoFirstAndEachKindInOrderOfArrival() throws Exception {
    var slots = new Slots(1, 1000, availableMiB::get);
    var first = slots.acquire(SUBMISSION, 1);
    var served = new CopyOnWriteArrayList<Integer>();
    var waiters = new ArrayList<Future<?>>();
    for (Priority priority : List.of(BACKGROUND, SUBMISSION, BACKGROUND, SUBMISSION)) {
      int number = waiters.size();
      waiters.add(
          Boxes.meanwhile(
              () -> {
                var slot = slots.acquire(priority, 1);
                served.add(number);
                slot.close();
                return number;
              }));
      Host.soon().until(() -> slots.waiting() == waiters.size());
    }

    first.close();

    Host.soon().until(() -> served.size() == 4);
    assertThat(served).containsExactly(1, 3, 0, 2);
  }

  @Test
  void aBoxWaitsUntilItsMemoryFitsTheBudget() throws Exception {
    var slots = new Slots(4, 1000, availableMiB::get);
    var large = slots.acquire(SUBMISSION, 600);
    slots.acquire(SUBMISSION, 400);

    var third = queue(slots, SUBMISSION, 100);
    assertThat(slots.busy()).isEqualTo(2);

    large.close();
    assertThat(third.get()).isNotNull();
  }

  @Test
  void aBoxWaitsWhileOtherProgramsHoldTheHostsMemory() throws Exception {
    var slots = new Slots(4, 1000, availableMiB::get);
    slots.acquire(SUBMISSION, 100);
    availableMiB.set(50);

    var second = queue(slots, SUBMISSION, 100);
    assertThat(slots.busy()).isEqualTo(1);

    availableMiB.set(500);
    assertThat(second.get()).isNotNull();
  }

  @Test
  void aBoxLargerThanTheBudgetRunsAlone() throws Exception {
    var slots = new Slots(4, 1000, availableMiB::get);
    var small = slots.acquire(SUBMISSION, 1);

    var huge = queue(slots, SUBMISSION, 1200);
    small.close();

    assertThat(huge.get()).isNotNull();
  }

  @Test
  void aWaitingSubmissionAsksOnlyBackgroundWorkToGiveWay() throws Exception {
    var slots = new Slots(3, 1000, availableMiB::get);
    var older = slots.acquire(BACKGROUND, 1);
    var newer = slots.acquire(BACKGROUND, 1);
    var submission = slots.acquire(SUBMISSION, 1);
    newer.whenWanted(newer::close);

    slots.acquire(SUBMISSION, 1);

    assertThat(List.of(older, newer, submission))
        .map(Slots.Slot::isWanted)
        .containsExactly(false, true, false);
  }

  @Test
  void backgroundWorkDoesNotSlipInBetweenTwoTestsOfASubmission() throws Exception {
    var slots = new Slots(1, 1000, availableMiB::get);
    var test = slots.acquire(SUBMISSION, 1);
    long start = System.nanoTime();
    test.close();

    slots.acquire(BACKGROUND, 1);

    assertThat(Duration.ofNanos(System.nanoTime() - start))
        .isGreaterThanOrEqualTo(Duration.ofMillis(100));
  }

  @Test
  void aThreadIsToldHowLongItHeldSlots() throws Exception {
    var slots = new Slots(1, 1000, availableMiB::get);
    Duration before = slots.heldByThisThread();
    var slot = slots.acquire(SUBMISSION, 1);
    Thread.sleep(20);
    slot.close();

    assertThat(slots.heldByThisThread().minus(before))
        .isGreaterThanOrEqualTo(Duration.ofMillis(20));
    assertThat(Boxes.meanwhile(slots::heldByThisThread).get()).isZero();
  }

  @Test
  void anInterruptedWaiterLeavesTheQueue() throws Exception {
    var slots = new Slots(1, 1000, availableMiB::get);
    var first = slots.acquire(SUBMISSION, 1);
    var cancelled = queue(slots, SUBMISSION, 1);
    var next = queue(slots, BACKGROUND, 1);

    cancelled.cancel(true);
    Host.soon().until(() -> slots.waiting() == 1);
    first.close();

    assertThat(next.get()).isNotNull();
  }
}
