##
## Seeing memory
##   make trace-N                  draw your run [EXERCISE=2b] [DRIVER=shown]
##   make trace FILE=x.c           draw any program as it runs [MODE=mrc|arc]
##   make figures [LESSON=N]       redraw the lessons' figures from real runs

PACKAGES_trace := libdw-dev
PACKAGES_figures := libdw-dev
PACKAGES_test += $(PACKAGES_figures)
PACKAGES_lint += libdw-dev

PICTURES := $(OUT_DIR)/bin/pictures

$(PICTURES): LDLIBS := -ldw -lelf -lm
$(PICTURES): $(call objects_in,lib/pictures)
$(call objects_in,lib/pictures commands/pictures): | have-libdw

$(call pass,FILE MODE FROM SEED EXERCISE LESSON DRIVER)

# Figures and the book are made in each of them.
export LANGUAGES

.PHONY: have-libdw picture-tools trace figures
have-libdw: | $(AFTER_SETUP)
	@$(CC) -E -include elfutils/libdw.h -x c /dev/null >/dev/null 2>&1 || \
		$(call lacks,libdw-dev)

picture-tools: $(PICTURES) $(RUNNER)
	@:

test-tools: picture-tools

trace: picture-tools
	@$(PICTURES) trace

trace-%: picture-tools
	@$(PICTURES) trace '$*'

figures: picture-tools
	@$(PICTURES) figures

$(OUT_DIR)/bin/check-ownership: $(OUT_DIR)/objects/grader/tests/check_ownership.o
test-tools: $(OUT_DIR)/bin/check-ownership
