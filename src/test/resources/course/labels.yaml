# The wrong programs of the course problems, model-labelled.
# names: the ids that would be true of the program. line: where it crashes or overflows.
# A program in uncaught/ passes its package's tests, and gets its verdict only on a large input.
# A package's rules.py, which Simpan never reads, says whether an input keeps the statement's rules.

- program: staircase/submissions/wrong_answer/double_root.cpp
  verdict: WA
  mistake: a double's square root rounds up just below a large triangular number
  names: [precision]
- program: staircase/submissions/wrong_answer/wide_search.c
  verdict: WA
  mistake: searches up to n, so the product overflows 64 bits
  names: [integer-overflow]
  line: 9
- program: staircase/submissions/wrong_answer/from_one.py
  verdict: WA
  mistake: the search starts at 1, so no blocks make one step
  names: []
- program: staircase/submissions/run_time_error/ReadsInt.java
  verdict: RE
  mistake: reads n as an int
  names: [integer-overflow]
  line: 6
- program: staircase/submissions/time_limit_exceeded/step_by_step.py
  verdict: TLE
  mistake: takes away one step at a time
  names: []
- program: runner-up/submissions/wrong_answer/second_in_order.py
  verdict: WA
  mistake: a repeated maximum counts as the runner-up
  names: [ties-count-twice]
- program: runner-up/submissions/wrong_answer/from_zero.c
  verdict: WA
  mistake: both maxima start at 0
  names: [starts-from-zero]
- program: runner-up/submissions/wrong_answer/PollsOnce.java
  verdict: WA
  mistake: a repeated maximum counts as the runner-up, written with a heap
  names: [ties-count-twice]
- program: runner-up/submissions/wrong_answer/minus_one_marker.cpp
  verdict: WA
  mistake: "-1 stands for no answer, which only resembles starts-from-zero"
  names: []
- program: runner-up/submissions/run_time_error/all_equal.py
  verdict: RE
  mistake: expects two different values whenever n is above 1
  names: []
  line: 7
- program: elections/submissions/wrong_answer/last_not_cleared.c
  verdict: WA
  mistake: the last candidate's votes are not reset between cases
  names: []
- program: elections/submissions/wrong_answer/tie_sticks.cpp
  verdict: WA
  mistake: a tie between losers is never taken back
  names: []
- program: elections/submissions/wrong_answer/BoxedCounts.java
  verdict: WA
  mistake: compares Integers with ==, which misses a tie above 127 votes
  names: []
- program: elections/submissions/wrong_answer/no_colon.py
  verdict: WA
  mistake: leaves out the colon
  names: [format-punctuation]
- program: elections/submissions/run_time_error/HundredSlots.java
  verdict: RE
  mistake: the array has no room for candidate 100
  names: []
  line: 11
- program: gcd-lcm/submissions/wrong_answer/stops_at_a_zero.cpp
  verdict: WA
  mistake: stops as soon as either number is 0
  names: []
- program: gcd-lcm/submissions/wrong_answer/IntProduct.java
  verdict: WA
  mistake: multiplies two ints before widening the product
  names: [integer-overflow]
  line: 15
- program: gcd-lcm/submissions/wrong_answer/true_division.py
  verdict: WA
  mistake: divides with /, which rounds results above 2^53
  names: [precision]
- program: gcd-lcm/submissions/run_time_error/remainder_first.c
  verdict: RE
  mistake: takes a remainder before checking b for 0
  names: []
  line: 9
- program: gcd-lcm/submissions/time_limit_exceeded/try_divisors.c
  verdict: TLE
  mistake: tries every divisor from the smaller number down
  names: []
- program: ledger/submissions/wrong_answer/ties_as_read.py
  verdict: WA
  mistake: equal totals stay in the order of the input
  names: []
- program: ledger/submissions/wrong_answer/wide_gap.py
  verdict: WA
  mistake: prints three spaces between name and total
  names: [format-spacing]
- program: ledger/submissions/wrong_answer/until_eof_flag.cpp
  verdict: WA
  mistake: loops on !cin.eof(), so the last line counts twice
  names: []
- program: ledger/submissions/wrong_answer/CastDifference.java
  verdict: WA
  mistake: the comparator casts a difference of longs to int
  names: [integer-overflow]
  line: 11
- program: ledger/submissions/wrong_answer/no_room_for_nul.c
  verdict: WA
  mistake: a name of ten letters has no room for its terminator
  names: []
- program: islands/submissions/wrong_answer/wraps_around.py
  verdict: WA
  mistake: index -1 joins opposite edges of the map
  names: []
- program: islands/submissions/wrong_answer/counts_on_pop.cpp
  verdict: WA
  mistake: counts a cell each time that it leaves the queue
  names: []
- program: islands/submissions/wrong_answer/never_up.c
  verdict: WA
  mistake: the fill never goes up
  names: []
- program: islands/submissions/run_time_error/NoIsland.java
  verdict: RE
  mistake: takes the maximum of an empty list
  names: []
  line: 31
- program: islands/submissions/run_time_error/recursive_fill.py
  verdict: RE
  mistake: recursion passes Python's limit on a large island
  names: []
  line: 6
- program: brackets/submissions/wrong_answer/two_counters.py
  verdict: WA
  mistake: counts each kind by itself, so pairs may cross
  names: [counts-each-kind]
- program: brackets/submissions/wrong_answer/no_final_check.c
  verdict: WA
  mistake: does not check that the stack ends empty
  names: [leaves-some-open]
- program: brackets/submissions/wrong_answer/ReturnsTrue.java
  verdict: WA
  mistake: does not check that the stack ends empty, written with a deque
  names: [leaves-some-open]
- program: brackets/submissions/wrong_answer/any_closer.cpp
  verdict: WA
  mistake: any closer ends any opener, which only resembles counts-each-kind
  names: []
- program: brackets/submissions/run_time_error/one_guard.py
  verdict: RE
  mistake: guards against an empty stack for only one kind of closer
  names: []
  line: 9
- program: min-stack/submissions/wrong_answer/equal_minimums.cpp
  verdict: WA
  mistake: keeps an equal minimum once, and loses it at the first pop
  names: []
- program: min-stack/submissions/wrong_answer/small_letters.py
  verdict: WA
  mistake: prints Empty for EMPTY
  names: [format-letter-case]
- program: min-stack/uncaught/LineByLine.java
  verdict: TLE
  mistake: Scanner, and a printf for each answer
  names: [slow-io]
- program: min-stack/uncaught/scans_the_stack.py
  verdict: TLE
  mistake: scans the whole stack for each min
  names: []
- program: min-stack/uncaught/small_stack.c
  verdict: RE
  mistake: the stack has room for 10,000 numbers
  names: []
  line: 18
- program: road-trip/submissions/wrong_answer/int_distance.cpp
  verdict: WA
  mistake: distances are ints
  names: [integer-overflow]
  line: 27
- program: road-trip/submissions/wrong_answer/SmallInfinity.java
  verdict: WA
  mistake: infinity is 10^12, which only a way of over a thousand roads passes
  names: []
- program: road-trip/submissions/wrong_answer/settled_on_push.py
  verdict: WA
  mistake: a town is settled when it is first reached
  names: []
- program: road-trip/submissions/wrong_answer/one_way.py
  verdict: WA
  mistake: roads go only one way
  names: []
- program: road-trip/uncaught/scans_for_nearest.c
  verdict: TLE
  mistake: scans all towns for the nearest one
  names: []
- program: tree-diameter/submissions/wrong_answer/ThroughTheRoot.java
  verdict: WA
  mistake: the longest path is taken to pass vertex 1
  names: []
- program: tree-diameter/submissions/wrong_answer/parent_first.c
  verdict: WA
  mistake: each edge is taken to be parent and child, from the top down
  names: []
- program: tree-diameter/submissions/run_time_error/lone_vertex.py
  verdict: RE
  mistake: a tree of one vertex has no entry in the map
  names: []
  line: 16
- program: tree-diameter/submissions/run_time_error/recursive_depth.py
  verdict: RE
  mistake: recursion passes Python's limit on a deep tree
  names: []
  line: [18, 19] # At just the limit, it is the call of max that passes it.
- program: tree-diameter/uncaught/from_every_vertex.cpp
  verdict: TLE
  mistake: searches from every vertex
  names: []
- program: task-order/submissions/wrong_answer/FirstReached.java
  verdict: WA
  mistake: a task is done once any one of its predecessors is
  names: []
- program: task-order/submissions/wrong_answer/by_indegree.cpp
  verdict: WA
  mistake: sorts the tasks by their number of predecessors
  names: []
- program: task-order/submissions/wrong_answer/only_mentioned.py
  verdict: WA
  mistake: leaves out tasks that no rule mentions
  names: []
- program: task-order/submissions/wrong_answer/ten_successors.c
  verdict: WA
  mistake: a task has room for ten successors
  names: []
  line: 11
- program: task-order/uncaught/ShortEdgeList.java
  verdict: RE
  mistake: the list of rules is sized by the limit on tasks
  names: []
  line: 14
- program: spread/submissions/wrong_answer/single_precision.c
  verdict: WA
  mistake: float for double
  names: [precision]
- program: spread/submissions/wrong_answer/six_digits.cpp
  verdict: WA
  mistake: cout prints six significant digits
  names: [precision]
- program: spread/submissions/wrong_answer/MeanOfSquares.java
  verdict: WA
  mistake: subtracts two large, nearly equal doubles
  names: [precision]
- program: spread/submissions/wrong_answer/prompts.py
  verdict: WA
  mistake: prints prompts
  names: [format-extra-lines]
- program: spread/submissions/run_time_error/from_sample_variance.py
  verdict: RE
  mistake: goes through the sample variance, which one number does not have
  names: []
  line: 5
