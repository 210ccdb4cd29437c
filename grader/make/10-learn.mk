## The Blocks Workbook. Start with:
##   make setup lesson-1
##
## Learning
##   make lesson-N                 grade lesson N [FROM=dir MODE=mrc|arc SEED=n]
##   make drill-N                  new exercises for lesson N: 2 to 9, 13, 14
##                                 [SEED=n DIR=dir]. Other goals take DIR too
##   make next                     find the first unfinished lesson, and grade it
##   make watch                    the same, again each time you save
##   make progress                 how far you have come
##   make hint-N                   the next hint [EXERCISE=name]
##   make solution-N               compare your answers with ours [CONFIRM=yes]
##   make reset-N                  start again, keeping a backup [EXERCISE=name]
##   make import OLD=dir           bring your answers from an earlier workbook
##   make lessons                  grade every lesson [FORMAT=tap|junit|json]
##   make run FILE=x.m             run a file, a fragment, a folder or an article,
##                                 and explain it [MODE=mrc|arc ARGS=… TIMEOUT=n]
##                                 [SEED=n MEMORY_MB=n WAIT_SECONDS=n]

WORKBOOK := $(OUT_DIR)/bin/workbook

$(call pass,FROM MODE SEED FORMAT FILE ARGS TIMEOUT RERUN EXERCISE CONFIRM OLD)
$(call pass,MEMORY_MB WAIT_SECONDS)
# A DIR that the shell set for other work is ignored.
ifneq ($(origin DIR),command line)
DIR :=
endif
$(call pass,DIR)

.PHONY: workbook lessons run next watch progress import
workbook: $(WORKBOOK) $(RUNNER)
	@:

lesson-%: workbook
	@$(WORKBOOK) lesson '$*'

lessons: workbook
	@$(WORKBOOK) lesson

run next watch progress import: workbook
	@$(WORKBOOK) $@

drill-%: workbook
	@$(WORKBOOK) drill '$*'

hint-%: workbook
	@$(WORKBOOK) hint '$*'

solution-%: workbook
	@$(WORKBOOK) solution '$*'

reset-%: workbook
	@$(WORKBOOK) reset '$*'
