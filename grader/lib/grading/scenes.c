// Plays scenes again, alone and with fewer moves (see scenes.h).

#include "grading/scenes.h"

#include "diagnosis/diagnose.h"
#include "grading/programs.h"
#include "grading/shrink.h"

// Each run costs a learner a moment. An answer's later scenes get what is left.
enum { RUNS_TO_SHRINK_A_SCENE = 20, RUNS_TO_SHRINK_AN_ANSWER = 40 };

struct Faults faults_of(const struct Program *program,
                        const struct Record *record) {
  struct Faults faults = {.err = record->err};
  if (record->ending != ENDING_FINISHED)
    faults.ending = explain_ending(program, record);
  // A program that left early had no chance to release what it held.
  if (record->ending != ENDING_EXITED)
    faults.diagnosis = diagnose(program, record);
  return faults;
}

// A run of the answer on a part of what its driver explores.
struct Replay {
  struct Program program;
  struct Record record;
  struct PlayedScene scene;
};

static struct Replay replay(const struct Exploration *exploration,
                            const char *plan) {
  struct Replay again = {*exploration->program, *exploration->record,
                         .scene.last.place = -1};
  again.program.arguments = STRINGS(plan);
  run_program(&again.program, &again.record);
  PlayedScenes scenes = scenes_in(again.record.out);
  again.scene = scenes.count ? scenes.items[0] : again.scene;
  return again;
}

static struct Replay replay_scene(const struct Exploration *exploration,
                                  size_t scene) {
  return replay(
      exploration,
      format("%s:%zu", exploration->program->arguments.items[0], scene));
}

// Of a run that has no other trouble.
static bool leaks(const struct Program *program, const struct Record *record) {
  return record->ending == ENDING_FINISHED && !run_is_clean(program, record);
}

struct Shrinking {
  const struct Exploration *exploration;
  int scene_number;
  struct SceneResult *result;
  struct Replay best;
  bool owns_best; // else it is the exploration's own run
  int runs_left;
};

static void keep_best(struct Shrinking *shrinking, struct Replay better) {
  if (shrinking->owns_best)
    log_free_ledger(&shrinking->best.record.log);
  shrinking->best = better;
  shrinking->owns_best = true;
}

// Whether the sequence goes wrong in the same way with only these moves. If so,
// that run is now the one to show.
static bool still_fails(struct Shrinking *shrinking, Moves moves) {
  const struct Exploration *exploration = shrinking->exploration;
  const struct Answer *answer = exploration->answer;
  struct Trouble *known = &shrinking->result->trouble;
  const char *plan = plan_of(exploration->program->arguments.items[0],
                             shrinking->scene_number, known->sequence, moves);
  shrinking->runs_left--;
  PlayedScenes twins =
      scenes_in(planned_output(answer->exercise, exploration->mode, plan));
  if (!twins.count || !twins.items->has_ended)
    return false;
  struct Replay again = replay(exploration, plan);
  struct Trouble found = first_trouble(twins.items, &again.scene, true);
  if (!found.kind && leaks(&again.program, &again.record))
    found = trouble_at_end(&again.scene);
  if (found.kind != known->kind || !same(found.promise, known->promise)) {
    log_free_ledger(&again.record.log);
    return false;
  }
  *known = found;
  keep_best(shrinking, again);
  return true;
}

static bool try_fewer(void *subject, Moves *moves) {
  struct Shrinking *shrinking = subject;
  if (shrinking->runs_left <= 0 || !still_fails(shrinking, *moves))
    return false;
  *moves &= moves_up_to(shrinking->result->trouble.place);
  return true;
}

// Of a sequence that fails by itself.
static void shrink(struct Shrinking *shrinking) {
  shrink_moves(moves_up_to(shrinking->result->trouble.place), try_fewer,
               shrinking);
}

static bool may_shrink(const struct Exploration *exploration,
                       const struct Record *record) {
  // A handout has no twin, and to run into a limit again would take seconds.
  return !recorded_seeds(exploration->answer->exercise) &&
         !answer_is_untouched(exploration->answer) &&
         record->ending <= ENDING_CRASHED;
}

// Returns how many of the answer's runs it has used.
static int shrink_within(struct Shrinking *shrinking, int runs_left) {
  if (!may_shrink(shrinking->exploration, &shrinking->best.record))
    return 0;
  struct SceneResult *result = shrinking->result;
  int allowed =
      runs_left < RUNS_TO_SHRINK_A_SCENE ? runs_left : RUNS_TO_SHRINK_A_SCENE;
  shrinking->runs_left = allowed;
  if (still_fails(shrinking, moves_up_to(result->trouble.place)))
    shrink(shrinking);
  else
    result->needs_earlier_calls =
        result->trouble.sequence > 0 ||
        (shrinking->scene_number > 0 && !shrinking->owns_best);
  return allowed - shrinking->runs_left;
}

static void judge_scene(struct SceneResult *result,
                        const struct PlayedScene *twins,
                        const struct PlayedScene *answers) {
  result->trouble = first_trouble(twins, answers, true);
  result->keeps_promises = !first_trouble(twins, answers, false).kind;
  result->is_sound = true;
  EACH(entry, answers->entries) {
    result->is_sound &= entry->kind != ENTRY_MISUSE;
  }
}

static void explain_scene(struct SceneResult *result,
                          const struct Replay *run) {
  result->plan = run->program.arguments.items[0];
  result->faults = faults_of(&run->program, &run->record);
  if (run->record.ending != ENDING_EXITED)
    result->faults.diagnosis =
        diagnose_further(&run->program, &run->record, result->faults.diagnosis);
}

// valgrind finds a leak only at the end, so each sequence is tried by itself.
static void find_leak(const struct Exploration *exploration, PlayedScenes twins,
                      SceneResults results) {
  int runs_left = RUNS_TO_SHRINK_AN_ANSWER;
  for (size_t i = 0; i < twins.count; i++) {
    if (twins.count > 1) {
      struct Replay alone = replay_scene(exploration, i);
      bool is_clean = !leaks(&alone.program, &alone.record);
      log_free_ledger(&alone.record.log);
      if (is_clean)
        continue;
    }
    struct SceneResult result = results.items[i];
    struct Shrinking shrinking = {
        .exploration = exploration, .scene_number = (int)i, .result = &result};
    for (int sequence = 0;
         sequence <= twins.items[i].last.sequence && runs_left-- > 0;
         sequence++) {
      result.trouble =
          (struct Trouble){.kind = TROUBLE_LEAK, .sequence = sequence};
      if (!still_fails(&shrinking, ~0ULL))
        continue;
      shrinking.runs_left = RUNS_TO_SHRINK_A_SCENE;
      shrink(&shrinking);
      explain_scene(&result, &shrinking.best);
      log_free_ledger(&shrinking.best.record.log);
      results.items[i] = result;
      return;
    }
  }
}

SceneResults judge_scenes(const struct Exploration *exploration) {
  PlayedScenes twins = scenes_in(exploration->expected);
  PlayedScenes answers = scenes_in(exploration->record->out);
  SceneResults results = {0};
  bool had_trouble = false;
  int runs_left = RUNS_TO_SHRINK_AN_ANSWER;
  for (size_t i = 0; i < twins.count; i++) {
    struct SceneResult result = {.name = twins.items[i].name};
    struct Shrinking shrinking = {
        exploration, (int)i, &result,
        .best = {*exploration->program, *exploration->record,
                 i < answers.count ? answers.items[i]
                                   : (struct PlayedScene){.last.place = -1}}};
    judge_scene(&result, &twins.items[i], &shrinking.best.scene);
    // An earlier scene may have stopped the run, or left damage behind.
    if (result.trouble.kind && had_trouble) {
      keep_best(&shrinking, replay_scene(exploration, i));
      judge_scene(&result, &twins.items[i], &shrinking.best.scene);
    }
    result.may_have_races = shrinking.best.scene.has_ended &&
                            may_have_races(&shrinking.best.record);
    had_trouble |= result.trouble.kind != TROUBLE_NONE;
    if (result.trouble.kind && exploration->explains) {
      runs_left -= shrink_within(&shrinking, runs_left);
      // What the later scenes do is no part of this one's explanation.
      if (!shrinking.owns_best && answers.count > i + 1)
        keep_best(&shrinking, replay_scene(exploration, i));
      explain_scene(&result, &shrinking.best);
    }
    if (shrinking.owns_best)
      log_free_ledger(&shrinking.best.record.log);
    APPEND(results, result);
  }
  if (!had_trouble && exploration->explains &&
      may_shrink(exploration, exploration->record) &&
      leaks(exploration->program, exploration->record))
    find_leak(exploration, twins, results);
  return results;
}

const struct SceneResult *scene_of_memory_fault(SceneResults scenes) {
  EACH(scene, scenes) {
    if (scene->trouble.kind != TROUBLE_BROKEN &&
        first_fault(scene->faults.diagnosis))
      return scene;
  }
  EACH(scene, scenes) {
    if (!scene->is_sound)
      return NULL;
    const struct Finding *fault = first_fault(scene->faults.diagnosis);
    if (fault && is_leak(fault))
      return scene;
  }
  return NULL;
}
