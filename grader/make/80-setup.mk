##
## Setting up
##   make setup GOAL…              install what GOAL lacks, and make it
##   make doctor                   what is installed, what is needed, and the fix

# A goal names what it needs in PACKAGES_goal; lesson-3 looks under `lesson`.
COMPILER_PACKAGE := $(if $(filter clang-%,$(CC)),$(CC),clang)
PACKAGES := $(COMPILER_PACKAGE) libc6-dev binutils bats valgrind

OTHER_GOALS := $(filter-out setup,$(MAKECMDGOALS))
packages_for = $(PACKAGES_$1) $(PACKAGES_$(firstword $(subst -, ,$1)))

.PHONY: setup doctor dev-container
doctor:
	@CC='$(CC)' bash grader/scripts/doctor.sh

setup:
	@CC='$(CC)' bash grader/scripts/setup.sh $(sort $(PACKAGES) \
		$(foreach goal,$(OTHER_GOALS),$(call packages_for,$(goal))))

# What .devcontainer/ sets up: all that a learner's goals need.
PACKAGES_dev-container = $(PACKAGES_trace) $(PACKAGES_submission)
dev-container: doctor

NEEDS_NO_GRADER := help language clean doctor dist runtime install uninstall build/%

ifneq ($(AFTER_SETUP),)
.NOTPARALLEL:
else ifneq ($(filter-out $(NEEDS_NO_GRADER),$(MAKECMDGOALS)),)
ifneq ($(shell uname),Linux)
$(error $(shell $(SAY) 'The workbook needs valgrind, and so Linux. Use its dev container: see {docs/learners.md}'))
endif
ifeq ($(shell command -v $(firstword $(CC)) >/dev/null && \
	command -v valgrind >/dev/null && command -v bats),)
$(error $(shell $(SAY) '{1}, valgrind or bats is not installed. Type: make setup {2}' '$(CC)' '$(MAKECMDGOALS)'))
endif
ifeq ($(findstring clang,$(CC)),)
$(error $(shell $(SAY) 'Only clang has Blocks, so CC={1} will not do. Try CC=clang' '$(CC)'))
endif
endif
