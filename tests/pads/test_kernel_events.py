"""The kernel's mishaps, which the kernel lab cannot bring about on demand."""

from cabinet.pads.kernel_events import KernelEvents, LineEvent
from cabinet.timing.edges import Edge
from cabinet.timing.units import MS, US

OPEN = {20: False, 21: False}


def source():
    return KernelEvents({20: (1, "slap"), 21: (2, "slap")}, OPEN, now_ns=0)


def test_events_queued_out_of_order_are_put_right_and_not_doubted():
    events = source()
    assert events.report([LineEvent(101 * MS, 21, True, 2, 1)], 102 * MS, None)[:3] == ([], 97 * MS, None)
    edges, *_ = events.report([LineEvent(100 * MS, 20, True, 1, 1)], 110 * MS, None)
    assert edges == [Edge(100 * MS, 1, "slap", True), Edge(101 * MS, 2, "slap", True)]


def test_an_overwritten_stamp_casts_doubt_back_to_the_event_before_it():
    first, overwritten = LineEvent(100 * MS, 20, True, 1, 1), LineEvent(100 * MS + 400 * US, 21, False, 3, 1)
    much_later = LineEvent(160 * MS, 20, False, 4, 2)
    edges, *_ = source().report([first, overwritten, much_later], 200 * MS, None)
    assert [edge.doubt_ns for edge in edges] == [0, 400 * US, 0]


def test_an_overwritten_stamp_after_a_quiet_time_is_doubted_by_the_delivery_time():
    edges, *_ = source().report([LineEvent(900 * MS, 20, True, 2, 1)], 950 * MS, None)
    assert edges[0].doubt_ns == 5 * MS


def test_after_an_overflow_a_press_could_have_been_any_time_since_the_last_event():
    edges, *_ = source().report([LineEvent(900 * MS, 20, True, 50, 9)], 950 * MS, None)
    assert edges[0].doubt_ns == 900 * MS


def test_a_lost_release_is_supplied_once():
    events = source()
    events.report([LineEvent(10 * MS, 20, True, 1, 1)], 20 * MS, None)
    supplied = [events.report([], now * MS, OPEN).edges for now in (50, 100, 150, 200)]
    assert [[(edge.seat, edge.closed) for edge in edges] for edges in supplied] == [[], [(1, False)], [], []]


def test_a_level_that_is_only_ahead_of_its_event_is_left_alone():
    events, closed = source(), {20: True, 21: False}
    assert events.report([], 50 * MS, closed).edges == []
    edges, *_ = events.report([LineEvent(49 * MS, 20, True, 1, 1)], 100 * MS, closed)
    assert edges == [Edge(49 * MS, 1, "slap", True)]


def test_an_overwritten_stamp_is_doubted_by_no_more_and_no_less_than_its_thread_waited():
    events = [LineEvent(900 * MS, 20, True, 3, 1, 40 * US), LineEvent(909 * MS, 21, True, 4, 1, 12 * MS)]
    assert [edge.doubt_ns for edge in source().report(events, 950 * MS, None).edges] == [40 * US, 12 * MS]


def test_a_slap_that_came_and_went_while_its_thread_was_starved_is_owned_up_to():
    kernel = source()
    events = [LineEvent(900 * MS, 20, False, 4, 1, 80 * MS), LineEvent(901 * MS, 21, False, 7, 1, 40 * US)]
    assert kernel.report(events, 950 * MS, None).fault.seats == {1}
    assert kernel.report([], 960 * MS, None).fault is None


def test_a_line_whose_thread_was_prompt_is_not_doubted_for_anothers_bounce():
    events = [LineEvent(900 * MS, 20, True, 3, 1, 40 * US), LineEvent(901 * MS, 21, True, 4, 1, 20 * US)]
    assert [edge.doubt_ns for edge in source().report(events, 950 * MS, None).edges] == [40 * US, 0]
