/* Smooths lines and spreads them out. Nodes push away from segments, and lines pull themselves
 * taut.
 *
 * As in François Bertault's PrEd, no step takes a node or a segment even half of the way to
 * another, so nothing crosses. */
#include "engine/games/sprouts/drawing/net.h"

#define PUSH 60.0
#define STIFFNESS 3.0
#define MOMENTUM 0.75
#define LONGEST_STEP 35.0
#define SAFE_SHARE 0.45
/* Two places keep this share of the distance between them along the lines, if that is less than the
 * gap. It sets the angles at a spot. */
#define SPREAD 0.72
#define LEAST_LINE 240.0
#define LOOP_RADIUS 230.0
#define LOOP_PUSH 600.0
#define LEAST_SEGMENT 55.0
#define WIDEST_TURN_COSINE 0.55
#define LEAST_GAP 65.0

enum {
  ROUNDS_BETWEEN_RESAMPLING = 5,
  FEWEST_NODES = 4, /* on a line */
  FEWEST_IN_LOOP = 10,
};

/* What is known of a node in one round. */
typedef struct {
  const GArray *line; /* of a bend */
  double walked;      /* to it along that line */
  double length;      /* of that line */
  guint degree;
  UpVec force;
  double weight; /* how fast the force changes with the node's place */
  double leash;
} State;

typedef struct {
  UpNet *net;
  UpIndex *index;
  State *states;
  double *lengths; /* by line */
} Round;

static guint last_node(const GArray *line) {
  return up_line_node(line, line->len - 1);
}

static Round begin_round(UpNet *net) {
  Round round = {net, up_index_new(net), g_new0(State, net->nodes->len + 1),
                 g_new0(double, net->lines->len + 1)};

  for (guint i = 0; i < net->nodes->len; i++)
    round.states[i].leash = LONGEST_STEP;
  for (guint i = 0; i < net->lines->len; i++) {
    const GArray *line = net->lines->pdata[i];

    for (guint step = 1; step < line->len; step++) {
      const guint node = up_line_node(line, step);

      round.lengths[i] +=
          up_vec_distance(up_net_at(net, up_line_node(line, step - 1)), up_net_at(net, node));
      round.states[node].walked = round.lengths[i];
    }
    for (guint step = 1; step + 1 < line->len; step++) {
      round.states[up_line_node(line, step)].line = line;
      round.states[up_line_node(line, step)].length = round.lengths[i];
    }
    round.states[up_line_node(line, 0)].degree++;
    round.states[last_node(line)].degree++;
  }
  return round;
}

static void end_round(const Round *round) {
  up_index_free(round->index);
  g_free(round->states);
  g_free(round->lengths);
}

/* From a node to a spot along the node's own line, or infinity. */
static double walk_to_spot(const Round *round, guint node, guint spot) {
  const State *state = &round->states[node];

  if (state->line == NULL)
    return node == spot ? 0 : INFINITY;
  return MIN(up_line_node(state->line, 0) == spot ? state->walked : INFINITY,
             last_node(state->line) == spot ? state->length - state->walked : INFINITY);
}

/* The same to a place on a segment, by way of at most one spot. */
static double walk_to(const Round *round, guint node, const UpSegment *segment, double share) {
  if (segment->a == segment->b)
    return walk_to_spot(round, node, segment->a);

  const GArray *line = round->net->lines->pdata[segment->line];
  const double walked =
      (segment->step > 0 ? round->states[segment->a].walked : 0) +
      share * up_vec_distance(up_net_at(round->net, segment->a), up_net_at(round->net, segment->b));
  const double by_start = walk_to_spot(round, node, up_line_node(line, 0)) + walked;
  const double by_end =
      walk_to_spot(round, node, last_node(line)) + round->lengths[segment->line] - walked;
  const double by_spot = MIN(by_start, by_end);

  return round->states[node].line == line ? MIN(by_spot, fabs(round->states[node].walked - walked))
                                          : by_spot;
}

/* A node and a segment that it is not on. */
typedef struct {
  guint node;
  const UpSegment *segment;
  double share; /* along the segment, of its nearest point */
  UpVec away;   /* from there to the node */
  double distance;
  double radii; /* of those of the two that are spots */
} Meeting;

typedef void (*MeetingFunc)(const Round *round, const Meeting *meeting, gpointer data);

static void meet(const Round *round, guint node, double reach, MeetingFunc visit, gpointer data) {
  const UpNode *own = up_net_node(round->net, node);

  for (guint i = up_index_find(round->index, own->at, own->at, reach); i-- > 0;) {
    const UpSegment *segment = round->index->found[i];
    const UpNode *a = up_net_node(round->net, segment->a);
    const UpNode *b = up_net_node(round->net, segment->b);

    if (up_segment_has(segment, node) || !(own->is_mobile || a->is_mobile || b->is_mobile))
      continue;

    const double share = up_vec_foot(a->at, b->at, own->at);
    const UpVec away = up_vec_between(up_vec_mix(a->at, b->at, share), own->at);
    if (up_vec_dot(away, away) < reach * reach)
      visit(round,
            &(Meeting){node, segment, share, away, MAX(up_vec_length(away), 1e-9),
                       UP_DRAWING_SPOT_RADIUS * (own->is_spot + (a == b))},
            data);
  }
}

static bool is_live(const Round *round, guint node) {
  return round->states[node].line != NULL || up_net_node(round->net, node)->is_spot;
}

/* Visits the meetings within a gap, of which one side is mobile. */
static void meet_all(const Round *round, double gap, MeetingFunc visit, gpointer data) {
  const UpNet *net = round->net;
  const double reach = gap + 2 * UP_DRAWING_SPOT_RADIUS;
  UpVec low = {INFINITY, INFINITY};
  UpVec high = {-INFINITY, -INFINITY};

  for (guint i = 0; i < round->index->n_segments; i++) {
    const UpNode *a = up_net_node(net, round->index->segments[i].a);
    const UpNode *b = up_net_node(net, round->index->segments[i].b);

    if (a->is_mobile || b->is_mobile) {
      low = (UpVec){fmin(low.x, MIN(a->at.x, b->at.x)), fmin(low.y, MIN(a->at.y, b->at.y))};
      high = (UpVec){fmax(high.x, MAX(a->at.x, b->at.x)), fmax(high.y, MAX(a->at.y, b->at.y))};
    }
  }
  for (guint node = 0; node < net->nodes->len; node++) {
    const UpNode *own = up_net_node(net, node);

    if (is_live(round, node) && own->at.x > low.x - reach && own->at.x < high.x + reach &&
        own->at.y > low.y - reach && own->at.y < high.y + reach)
      meet(round, node, own->is_spot ? reach : reach - UP_DRAWING_SPOT_RADIUS, visit, data);
  }
}

static void apply(State *state, double size, UpVec direction, double weight) {
  state->force = up_vec_add(state->force, size, direction);
  state->weight += weight;
}

static void push_apart(const Round *round, const Meeting *meeting, gpointer gap) {
  State *states[] = {&round->states[meeting->node], &round->states[meeting->segment->a],
                     &round->states[meeting->segment->b]};
  const double shares[] = {1, meeting->share - 1, -meeting->share};
  const double distance = meeting->distance;
  const double wanted =
      fmin(*(const double *)gap + meeting->radii,
           SPREAD * walk_to(round, meeting->node, meeting->segment, meeting->share));

  for (guint i = 0; i < G_N_ELEMENTS(states); i++) {
    states[i]->leash = MIN(states[i]->leash, SAFE_SHARE * distance);
    if (distance < wanted) {
      /* It starts gently, so that a line does not ripple as it passes its neighbour's nodes. */
      const double excess = wanted / distance - 1;
      const double size = PUSH * excess * (1 - distance / wanted);

      apply(states[i], shares[i] * size / distance, meeting->away,
            fabs(shares[i]) * 2 * PUSH * excess / distance);
    }
  }
}

static void push_from_borders(const Round *round, guint node, double gap) {
  const UpVec at = up_net_at(round->net, node);
  const double distances[] = {at.x, at.y, round->net->size.x - at.x, round->net->size.y - at.y};
  static const UpVec inwards[] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};
  const double wanted = 0.7 * gap + UP_DRAWING_SPOT_RADIUS * up_net_node(round->net, node)->is_spot;
  State *state = &round->states[node];

  for (guint i = 0; i < G_N_ELEMENTS(distances); i++) {
    state->leash = MIN(state->leash, SAFE_SHARE * distances[i]);
    if (distances[i] < wanted)
      apply(state, 2 * PUSH * (wanted / distances[i] - 1), inwards[i],
            2 * PUSH * wanted / (distances[i] * distances[i]));
  }
}

static UpVec add_nodes(const UpNet *net, const GArray *line, UpVec total) {
  for (guint step = 1; step < line->len; step++)
    total = up_vec_add(total, 1, up_net_at(net, up_line_node(line, step)));
  return total;
}

/* Tension would shrink an empty loop to nothing, so it is pushed out from its middle. A loop is one
 * line until its spot is put on it, and then two lines in a row. */
static void inflate(const Round *round, guint index) {
  const UpNet *net = round->net;
  const GArray *line = net->lines->pdata[index];
  const GArray *other = net->lines->pdata[MIN(index ^ 1, net->lines->len - 1)];

  if (up_line_node(line, 0) != last_node(other) || last_node(line) != up_line_node(other, 0))
    return;

  const UpVec middle = up_vec_add((UpVec){0}, 1.0 / (line->len + other->len - 2),
                                  add_nodes(net, other, add_nodes(net, line, (UpVec){0})));
  for (guint step = 1; step < line->len; step++) {
    const UpVec out = up_vec_between(middle, up_net_at(net, up_line_node(line, step)));
    const double distance = MAX(up_vec_length(out), 1e-9);

    if (distance < LOOP_RADIUS)
      apply(&round->states[up_line_node(line, step)],
            LOOP_PUSH * (LOOP_RADIUS / distance - 1) / distance, out,
            LOOP_PUSH * LOOP_RADIUS / (distance * distance));
  }
}

static void straighten(const Round *round, guint before, guint node, guint after) {
  const UpNet *net = round->net;
  const UpVec bulge = up_vec_between(up_vec_mix(up_net_at(net, before), up_net_at(net, after), 0.5),
                                     up_net_at(net, node));

  apply(&round->states[node], -2 * STIFFNESS, bulge, 3 * STIFFNESS);
  apply(&round->states[before], STIFFNESS, bulge, STIFFNESS);
  apply(&round->states[after], STIFFNESS, bulge, STIFFNESS);
}

/* A line that is too short pushes its ends apart. A spot's only line does not drag it. */
static void pull(const Round *round, guint index, double tension) {
  const UpNet *net = round->net;
  const GArray *line = net->lines->pdata[index];
  const GArray *next = index + 1 < net->lines->len ? net->lines->pdata[index + 1] : NULL;
  const double excess = 3 * (1 - LEAST_LINE / round->lengths[index]);
  const double strength = CLAMP(excess, -0.25, tension);

  for (guint step = 0; step + 1 < line->len; step++) {
    const guint ends[] = {up_line_node(line, step), up_line_node(line, step + 1)};
    const UpVec along = up_vec_between(up_net_at(net, ends[0]), up_net_at(net, ends[1]));
    const double squeeze = 6 * fmax(0, LEAST_SEGMENT / fmax(up_vec_length(along), 1e-6) - 1);
    const double force = strength - squeeze;

    for (guint i = 0; i < G_N_ELEMENTS(ends); i++)
      if (round->states[ends[i]].degree != 1 || force < 0)
        apply(&round->states[ends[i]], i == 0 ? force : -force, along, 1 + squeeze);
    if (step > 0)
      straighten(round, up_line_node(line, step - 1), ends[0], ends[1]);
  }
  /* The two lines of one move stay one smooth curve. */
  if (index % 2 == 0 && next != NULL && up_line_node(next, 0) == last_node(line))
    straighten(round, up_line_node(line, line->len - 2), last_node(line), up_line_node(next, 1));
}

/* Whether the line may go straight from the node before this step to the one after it. */
static bool can_skip(const UpNet *net, UpIndex *index, const GArray *line, guint step) {
  const guint *nodes = &g_array_index(line, guint, step - 1);
  const UpVec a = up_net_at(net, nodes[0]);
  const UpVec b = up_net_at(net, nodes[1]);
  const UpVec c = up_net_at(net, nodes[2]);
  const double depth = up_vec_gap(a, c, b);

  if (!up_net_node(net, nodes[1])->is_mobile || up_vec_distance(a, c) > 1.2 * UP_NET_PACE)
    return false;
  /* Whatever the new segment could cross has a node in the triangle, and so within its depth. */
  for (guint i = up_index_find(index, a, c, 2 * depth + 1); i-- > 0;) {
    const guint other = index->found[i]->a;

    if (other != nodes[0] && other != nodes[1] && other != nodes[2] &&
        up_vec_gap(a, c, up_net_at(net, other)) <= 2 * depth + 1)
      return false;
  }
  return true;
}

static bool has_mobile_node(const UpNet *net, const GArray *line) {
  for (guint step = 0; step < line->len; step++)
    if (up_net_node(net, up_line_node(line, step))->is_mobile)
      return true;
  return false;
}

static void resample(UpNet *net) {
  g_autoptr(UpIndex) index = up_index_new(net);

  for (guint i = 0; i < net->lines->len; i++) {
    GArray *line = net->lines->pdata[i];
    const guint fewest = up_line_node(line, 0) == last_node(line) ? FEWEST_IN_LOOP : FEWEST_NODES;

    for (guint step = 1; step + 1 < line->len && line->len > fewest; step++)
      if (can_skip(net, index, line, step))
        g_array_remove_index(line, step);
  }
  for (guint i = 0; i < net->lines->len; i++)
    if (has_mobile_node(net, net->lines->pdata[i]))
      up_net_subdivide(net, net->lines->pdata[i], 1.5 * UP_NET_PACE);
}

static void move_nodes(const Round *round, double gap, UpVec *speeds) {
  for (guint node = 0; node < round->net->nodes->len; node++) {
    UpNode *own = up_net_node(round->net, node);
    const State *state = &round->states[node];

    if (!own->is_mobile || !is_live(round, node))
      continue;
    push_from_borders(round, node, gap);

    const UpVec step = up_vec_add(up_vec_add((UpVec){0}, MOMENTUM, speeds[node]),
                                  1 / (state->weight + 1), state->force);
    const double length = up_vec_length(step);
    speeds[node] = up_vec_add((UpVec){0}, length > state->leash ? state->leash / length : 1, step);
    own->at = up_vec_add(own->at, 1, speeds[node]);
  }
}

void up_net_relax(UpNet *net, UpEase ease) {
  g_autoptr(GArray) speeds = g_array_new(FALSE, TRUE, sizeof(UpVec));

  g_assert(ease.gap + UP_DRAWING_SPOT_RADIUS > 2 * LONGEST_STEP);
  for (guint count = 0; count < ease.rounds; count++) {
    if (count % ROUNDS_BETWEEN_RESAMPLING == 0)
      resample(net);
    g_array_set_size(speeds, net->nodes->len);

    const Round round = begin_round(net);
    meet_all(&round, ease.gap, push_apart, &ease.gap);
    for (guint i = 0; i < net->lines->len; i++)
      if (has_mobile_node(net, net->lines->pdata[i])) {
        pull(&round, i, ease.tension);
        inflate(&round, i);
      }
    move_nodes(&round, ease.gap, (UpVec *)(gpointer)speeds->data);
    end_round(&round);
  }
}

static void note_cramped(const Round *round, const Meeting *meeting, gpointer places) {
  if (meeting->distance < LEAST_GAP + meeting->radii &&
      meeting->distance <
          SPREAD / 4 * walk_to(round, meeting->node, meeting->segment, meeting->share))
    g_array_append_vals(places, &up_net_node(round->net, meeting->node)->at, 1);
}

static void note_kinks(const UpNet *net, const GArray *line, GArray *places) {
  for (guint step = 1; step + 1 < line->len; step++) {
    const UpNode *bend = up_net_node(net, up_line_node(line, step));
    const UpVec in = up_vec_between(up_net_at(net, up_line_node(line, step - 1)), bend->at);
    const UpVec out = up_vec_between(bend->at, up_net_at(net, up_line_node(line, step + 1)));

    if (bend->is_mobile &&
        up_vec_dot(in, out) < WIDEST_TURN_COSINE * up_vec_length(in) * up_vec_length(out))
      g_array_append_val(places, bend->at);
  }
}

bool up_net_loosen_cramped(UpNet *net, double reach) {
  g_autoptr(GArray) places = g_array_new(FALSE, FALSE, sizeof(UpVec));
  const Round round = begin_round(net);

  meet_all(&round, LEAST_GAP, note_cramped, places);
  end_round(&round);
  for (guint i = 0; i < net->lines->len; i++)
    note_kinks(net, net->lines->pdata[i], places);
  for (guint node = 0; node < net->nodes->len; node++) {
    UpNode *own = up_net_node(net, node);

    for (guint i = 0; i < places->len && !own->is_mobile; i++)
      own->is_mobile = up_vec_distance(own->at, g_array_index(places, UpVec, i)) < reach;
  }
  /* A line that moved only in part would get a kink. */
  for (guint i = 0; i < net->lines->len; i++) {
    const GArray *line = net->lines->pdata[i];
    const bool is_mobile = places->len > 0 && has_mobile_node(net, line);

    for (guint step = 1; is_mobile && step + 1 < line->len; step++)
      up_net_node(net, up_line_node(line, step))->is_mobile = true;
  }
  return places->len > 0;
}

static void note_room(const Round *round, const Meeting *meeting, gpointer room) {
  if (meeting->segment->a == meeting->segment->b ||
      meeting->distance < SPREAD * walk_to(round, meeting->node, meeting->segment, meeting->share))
    *(double *)room = fmin(*(double *)room, meeting->distance - meeting->radii);
}

/* In a drawing's text, the bends are all that parts the numbers of a line's two spots. */
static void give_bend(UpNet *net, GArray *line) {
  if (line->len == 2)
    up_net_subdivide(net, line,
                     0.75 * up_vec_distance(up_net_at(net, up_line_node(line, 0)),
                                            up_net_at(net, last_node(line))));
}

double up_net_sprout(UpNet *net) {
  GArray *line = net->lines->pdata[net->lines->len - 1];
  const Round round = begin_round(net);
  const double ample = 3 * LEAST_GAP;
  double best_merit = -INFINITY;
  double best_room = 0;
  guint best = 1;

  for (guint step = 1; step + 1 < line->len; step++) {
    const State *state = &round.states[up_line_node(line, step)];
    double room = ample;

    meet(&round, up_line_node(line, step), ample + UP_DRAWING_SPOT_RADIUS, note_room, &room);

    const double merit = room - 1.5 * ample * fabs(state->walked / state->length - 0.5);
    if (merit > best_merit) {
      best_merit = merit;
      best_room = room;
      best = step;
    }
  }
  end_round(&round);

  GArray *second = g_array_new(FALSE, FALSE, sizeof(guint));
  up_net_node(net, up_line_node(line, best))->is_spot = true;
  g_array_append_vals(second, &g_array_index(line, guint, best), line->len - best);
  g_array_set_size(line, best + 1);
  g_ptr_array_add(net->lines, second);
  give_bend(net, line);
  give_bend(net, second);
  return best_room;
}
