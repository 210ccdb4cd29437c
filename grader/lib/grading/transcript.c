// Reads the transcript of a driver that explores, and compares two.

#include "grading/transcript.h"

#include "messages/messages.h"

#include <string.h>

static int number_in(const char *text) {
  unsigned long number = 0;
  return parse_number(text, &number) && number < 1 << 16 ? (int)number : 0;
}

static const char *numbered(Strings sentences, const char *number) {
  size_t index = (size_t)number_in(number);
  return index < sentences.count ? sentences.items[index] : "";
}

static void add_entry(struct Transcript *transcript, enum EntryKind kind,
                      Strings fields) {
  struct PlayedScene *scene =
      &transcript->scenes.items[transcript->scenes.count - 1];
  struct SceneEntry entry = scene->last;
  entry.kind = kind;
  entry.moment = transcript->moment;
  if (kind != ENTRY_MISUSE) {
    entry.sentence = numbered(transcript->sentences, fields.items[0]);
    entry.fields = kind == ENTRY_PRINTED
                       ? STRINGS(join(transcript->printed, ""))
                       : strings_of(fields.items + 1);
    transcript->printed = (Strings){0};
  }
  if (kind == ENTRY_PROMISE && entry.fields.count) {
    entry.label = numbered(transcript->sentences, entry.fields.items[0]);
    entry.fields = strings_of(entry.fields.items + 1);
  }
  if (kind == ENTRY_CALL)
    APPEND(transcript->calls, entry);
  APPEND(scene->entries, entry);
  transcript->entries++;
}

static void read_entry(struct Transcript *transcript, enum EntryKind kind,
                       Strings fields) {
  if (kind == ENTRY_SCENE)
    APPEND(transcript->scenes,
           (struct PlayedScene){.name = fields.items[0], .last.place = -1});
  if (!transcript->scenes.count)
    return;
  struct PlayedScene *scene =
      &transcript->scenes.items[transcript->scenes.count - 1];
  switch (kind) {
  case ENTRY_SEQUENCE:
    scene->last = (struct SceneEntry){.sequence = number_in(fields.items[0]),
                                      .place = -1};
    transcript->printed = (Strings){0};
    break;
  case ENTRY_MOVE:
    scene->last.place = number_in(fields.items[0]);
    break;
  case ENTRY_SENTENCE:
    APPEND(transcript->sentences, join(fields, "\t"));
    break;
  case ENTRY_CALL:
  case ENTRY_PROMISE:
  case ENTRY_PRINTED:
  case ENTRY_MISUSE:
    add_entry(transcript, kind, fields);
    break;
  case ENTRY_END:
    scene->has_ended = true;
    break;
  case ENTRY_SCENE:
    break;
  }
}

// The output is the answer's too, so anything may be in it.
const char *read_transcript(struct Transcript *transcript, const char *output) {
  Strings pieces = split(output, ENTRY_START), others = {0};
  EACH(piece, pieces) {
    const char *other = *piece, *end = strchr(other, '\n');
    if (piece != pieces.items && end && end != other) {
      read_entry(transcript, (enum EntryKind)other[0],
                 split(substring(other + 1, (size_t)(end - other - 1)), '\t'));
      other = end + 1;
    }
    if (*other) {
      APPEND(transcript->printed, other);
      APPEND(others, other);
    }
  }
  return join(others, "");
}

PlayedScenes scenes_in(const char *output) {
  struct Transcript transcript = {0};
  read_transcript(&transcript, output);
  return transcript.scenes;
}

// The fields of an ENTRY_SENTENCE, in the user's language.
static const char *in_words(const char *entry) {
  Strings fields = split(entry, '\t'), sentences = {0};
  EACH(field, fields) {
    if (sentences.count && match(*field, "^[$].=").count) {
      const char **last = &sentences.items[sentences.count - 1];
      *last = replace_all(*last, substring(*field, 2), *field + strlen("$v="));
    } else {
      APPEND(sentences, _(*field));
    }
  }
  return join_sentences(sentences);
}

const char *call_in_words(const struct SceneEntry *call) {
  return fill_in(in_words(call->sentence), call->fields);
}

static bool is_promise(const struct SceneEntry *entry) {
  return entry->kind == ENTRY_PROMISE || entry->kind == ENTRY_PRINTED;
}

static const char *value_of(const struct SceneEntry *entry) {
  return join(entry->fields, "\t");
}

static bool are_alike(const struct SceneEntry *twins,
                      const struct SceneEntry *answers) {
  return twins->kind == answers->kind &&
         same(twins->sentence, answers->sentence) &&
         same(value_of(twins), value_of(answers));
}

// One of the two may be about something else: the driver has gone another way.
static void describe_difference(struct Trouble *trouble,
                                const struct SceneEntry *twins,
                                const struct SceneEntry *answers) {
  const struct SceneEntry *promise = is_promise(twins) ? twins : answers;
  trouble->kind = TROUBLE_BROKEN;
  if (!is_promise(promise))
    return;
  trouble->promise = in_words(promise->sentence);
  trouble->label =
      promise->label ? in_words(promise->label) : _("lines printed");
  trouble->is_out_of_turn = promise != twins;
  trouble->expected = promise == twins ? value_of(twins) : "";
  trouble->actual =
      same(answers->sentence, promise->sentence) ? value_of(answers) : "";
}

// Those of a sequence, among the scene's first `count` entries.
static Strings calls_among(const struct PlayedScene *scene, size_t count,
                           int sequence) {
  Strings calls = {0};
  for (size_t i = 0; i < count; i++) {
    const struct SceneEntry *entry = &scene->entries.items[i];
    if (entry->kind == ENTRY_CALL && entry->sequence == sequence)
      APPEND(calls, call_in_words(entry));
  }
  return calls;
}

struct Trouble first_trouble(const struct PlayedScene *twins,
                             const struct PlayedScene *answers,
                             bool counts_misuse) {
  static const struct SceneEntry nothing;
  struct Trouble trouble = {0};
  const struct SceneEntry *at = &answers->last;
  size_t next = 0, seen = 0;
  for (; !trouble.kind && seen < answers->entries.count; seen++) {
    const struct SceneEntry *entry = &answers->entries.items[seen];
    const struct SceneEntry *wanted =
        next < twins->entries.count ? &twins->entries.items[next] : &nothing;
    if (entry->kind == ENTRY_MISUSE)
      trouble.kind = counts_misuse ? TROUBLE_MISUSE : TROUBLE_NONE;
    else if (are_alike(wanted, entry))
      next++;
    else
      describe_difference(&trouble, wanted, entry);
    at = trouble.kind ? entry : at;
  }
  if (!trouble.kind && !answers->has_ended)
    trouble.kind = TROUBLE_STOPPED;
  else if (!trouble.kind && next < twins->entries.count)
    describe_difference(&trouble, &twins->entries.items[next], &nothing);
  trouble.sequence = at->sequence;
  trouble.place = at->place;
  trouble.moment = at->moment;
  // A call that the twin's run does not make is no cause of the trouble.
  seen -= trouble.kind == TROUBLE_BROKEN && at != &answers->last;
  if (trouble.kind)
    trouble.calls = calls_among(answers, seen, trouble.sequence);
  return trouble;
}

struct Trouble trouble_at_end(const struct PlayedScene *answers) {
  return (struct Trouble){.kind = TROUBLE_LEAK,
                          .sequence = answers->last.sequence,
                          .place = answers->last.place,
                          .calls = calls_among(answers, answers->entries.count,
                                               answers->last.sequence)};
}
