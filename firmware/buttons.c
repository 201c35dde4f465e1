/* Invariant: interrupts are never turned off, so nothing here can delay a sample. */
#include "buttons.h"

#include "events.h"
#include "pins.h"
#include "sample.h"

#define POLL_EVERY MICROSECONDS(500)
#define UNSEEN_EVERY MILLISECONDS(1) /* at most, so that noise cannot fill the queue */
#define QUIET_POLLS 4 /* A slap is watched again after 2 ms open. The host waits 5 ms before it needs that. */

struct record {
    uint8_t levels[SAMPLES];
    uint16_t timer;
};
_Static_assert(sizeof(struct record) == RECORD_SIZE, "sample.S writes these");

volatile struct record ring[RING_RECORDS] __attribute__((aligned(256)));

/* The count wraps three seconds after every reset, so a mistake there cannot hide for long. */
static uint32_t now = -MILLISECONDS(3000);
static uint32_t polled = -MILLISECONDS(3000);
static uint8_t records_read;
static struct event queued;
static uint8_t unwatched; /* the slaps that the interrupt had stopped watching, as of the last record read */
static uint32_t unseen_at;

void buttons_start(void) {
    SLAP_PULL_UPS = PICK_PULL_UPS = 0xff;
    SERVICE_PULL_UPS |= _BV(SERVICE_BIT);
    RECORDS_WRITTEN = RING_HEAD = 0;
    TCCR1B = _BV(CS10); /* Timer 1 counts every cycle. */
    PCICR = _BV(PCIE2);
}

void buttons_restate(void) {
    queued.time = now;
    events_add(&queued);
}

/* A change that finds the queue full is noticed again at the next poll. */
static void change(struct event event) {
    if (events_add(&event))
        queued = event;
}

static void read_record(volatile const struct record *record) {
    uint32_t time = now - (uint16_t)((uint16_t)now - record->timer) - TIMER_READ_AT;
    uint32_t began = time;
    for (uint8_t sample = 0; sample < SAMPLES; sample++, time += TICKS_PER_SAMPLE) {
        uint8_t slaps = queued.slaps | (uint8_t)~record->levels[sample];
        if (slaps != queued.slaps)
            change((struct event){time, slaps, queued.picks, queued.service});
    }
    /* No watched slap can have interrupted but one that was open again by the first sample. An event that changes
     * nothing tells the host that somebody's first contact went unseen. */
    if (!(queued.slaps & ~unwatched) && began - unseen_at >= UNSEEN_EVERY) {
        unseen_at = began;
        change((struct event){began, queued.slaps, queued.picks, queued.service});
    }
    unwatched |= ~record->levels[0];
}

static void read_ring(uint8_t written) {
    while (records_read != written) {
        if ((uint8_t)(RECORDS_WRITTEN - records_read) >= RING_RECORDS) {
            events_lost();
            records_read = written;
        } else {
            read_record(&ring[records_read++ % RING_RECORDS]);
        }
    }
}

static void poll(uint8_t slap_levels) {
    static uint8_t lately_closed[QUIET_POLLS], turn;
    struct event seen = {now, ~slap_levels, ~PICK_LEVELS, bit_is_clear(SERVICE_LEVELS, SERVICE_BIT)};

    lately_closed[turn++ % QUIET_POLLS] = queued.slaps | seen.slaps;
    if (seen.slaps != queued.slaps || seen.picks != queued.picks || seen.service != queued.service)
        change(seen);

    uint8_t quiet = 0xff;
    for (uint8_t age = 0; age < QUIET_POLLS; age++)
        quiet &= ~lately_closed[age];
    if (quiet & ~SLAP_WATCHED)
        SLAP_WATCHED |= quiet;
    unwatched &= ~quiet;
}

uint32_t buttons_scan(void) {
    uint8_t written, slap_levels;
    uint16_t timer;
    do { /* An interrupt in here would spoil the timer's latched byte, and be newer than the levels. */
        written = RECORDS_WRITTEN;
        slap_levels = SLAP_LEVELS;
        timer = TCNT1;
    } while (written != RECORDS_WRITTEN);
    now += (uint16_t)(timer - (uint16_t)now);

    read_ring(written);
    if (now - polled >= POLL_EVERY) {
        polled = now;
        poll(slap_levels);
    }
    return now;
}
