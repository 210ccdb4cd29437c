# Builds the book, for `make book`, which names BOOK, RUNNER and LANGUAGES.
#
# Every example and exercise is run for all languages at once, and again only
# when it, the tools or their words have changed. build.py then makes the pages.

MAKEFLAGS += --no-builtin-rules
.DELETE_ON_ERROR:

# Debian's Python is the one with its packages.
PYTHON ?= /usr/bin/python3
PARTS := build/book-parts

.PHONY: book always
book:

ifdef LESSON
FOLDER := $(notdir $(wildcard $(addprefix lessons/,$(LESSON) $(LESSON)-* 0$(LESSON)-*)))
ifneq ($(words $(FOLDER)),1)
$(error There is no lesson $(LESSON))
endif
else
FOLDER := *
endif

PROGRAMS := $(sort $(wildcard docs/examples/$(FOLDER)/*.[cm] grader/skeletons/$(FOLDER)/*.[chm]))
RUNS := $(PROGRAMS:%=$(PARTS)/runs/%.json)
TOOLS := $(BOOK) $(RUNNER) grader/book/why.conf $(PARTS)/words $(wildcard grader/lib/pictures/assets/*)

book: $(RUNS)
	@$(PYTHON) -B grader/book/build.py --languages '$(LANGUAGES)' $(PROGRAMS)

# `make translations` rewrites program.po even if only a page has changed. This
# file changes only with the entries, and not with their dates and places.
CATALOGUES := $(wildcard $(LANGUAGES:%=grader/messages/%/program.po))
$(PARTS)/words: always
	@mkdir -p $(@D)
	@{ echo $(LANGUAGES); sed -s '1,/^$$/d; /^#[.:]/d' $(CATALOGUES) /dev/null; } | cksum >$@.new
	@if cmp -s $@.new $@; then rm $@.new; else mv $@.new $@; fi

# A program may include any header that is beside it.
.SECONDEXPANSION:
$(PARTS)/runs/%.json: % $$(wildcard $$(dir $$*)*.h) $(TOOLS)
	@echo 'Running $*'
	@$(BOOK) $(if $(filter docs/%,$*),example,$(if $(filter %.h,$*),header,exercise)) \
		$* $(basename $@) </dev/null
