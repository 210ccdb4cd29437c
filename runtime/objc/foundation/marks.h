// What the harness says as it uses a screen. The command that runs a program
// passes their translations in its environment, as MARK_SETTING names them.

#ifndef MARKS_H
#define MARKS_H

#ifndef N_
#define N_(english) english
#endif

#define MARK_SETTING "WORKBOOK_MARK_%d"

enum Mark {
  MARK_MOMENT,
  MARK_POPPED,
  MARK_DISMISSED,
  MARK_NOT_PRESENTED,
  MARK_ROW_TAPPED,
  MARK_TITLE_TAPPED,
  MARK_VIEW_TAPPED,
  MARK_VIEW_TOUCHED,
  MARK_SCREEN_TOUCHED,
  MARK_COUNT
};

static const char *const MARK_PATTERNS[MARK_COUNT] = {
    [MARK_MOMENT] = N_("%g s: %s"),
    [MARK_POPPED] = N_("%s is popped"),
    [MARK_DISMISSED] = N_("%s is dismissed"),
    [MARK_NOT_PRESENTED] =
        N_("%s is not presented, for %s is already presenting"),
    [MARK_ROW_TAPPED] = N_("the user taps row %ld"),
    [MARK_TITLE_TAPPED] = N_("the user taps \"%s\""),
    [MARK_VIEW_TAPPED] = N_("the user taps the %s"),
    [MARK_VIEW_TOUCHED] = N_("the user touches the %s"),
    [MARK_SCREEN_TOUCHED] = N_("the user touches the screen"),
};

#endif
