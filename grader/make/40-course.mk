##
## Teaching (docs/instructors.md)
##   make grade SUBMISSIONS=zip-or-dir OUT=dir [LESSONS=1-5,8b COURSE=dir]
##                                 grade a class [ROSTER=file STUDENT=name]

PACKAGES_grade := bubblewrap parallel libarchive-dev libcsv-dev libicu-dev rsync
PACKAGES_bench-course := $(PACKAGES_grade) libarchive-tools time
PACKAGES_test += $(PACKAGES_grade) libarchive-tools miller clang-format
PACKAGES_test-all += openssh-server poppler-utils
PACKAGES_lint += libarchive-dev libcsv-dev libicu-dev
PACKAGES_bench += $(PACKAGES_bench-course)
BENCHES += bench-course

course_objects = $(patsubst %,$(OUT_DIR)/objects/grader/lib/course/%.o,$1)
$(call course_objects,download/unpack common/table): | have-course-libraries

COURSE_TOOLS := $(addprefix $(OUT_DIR)/bin/,grade-class packer autograde list-variants)
# Only `make grade` reads Moodle's dates, so an autograder needs no ICU.
MOODLE_TIMES := $(call course_objects,$(addprefix platforms/moodle/,\
	submission_times local_time time_words))
$(COURSE_TOOLS): $(filter-out $(MOODLE_TIMES),\
	$(call objects_in,lib/course/* lib/course/platforms/*))
$(COURSE_TOOLS): LDLIBS := -larchive -lcsv -lm
$(MOODLE_TIMES): | have-icu
$(OUT_DIR)/bin/grade-class: $(MOODLE_TIMES)
$(OUT_DIR)/bin/grade-class: LDLIBS += -licui18n -licuuc

# These two need no package, and so neither does another machine that runs them.
MARKER := $(OUT_DIR)/bin/mark $(OUT_DIR)/bin/sandbox
COURSE_SETTINGS := $(call course_objects,common/dates common/encoding common/name_keys \
	$(addprefix settings/,course course_conf choice own_drills secret))
$(OUT_DIR)/bin/mark: $(COURSE_SETTINGS)

$(call pass,SUBMISSIONS OUT LESSONS COURSE SEED STUDENT OVERRIDES WORKSHEET \
	ROSTER ASSIGNMENT ENCODING LESSON EXERCISE ISOLATION WORKERS JOBS TYPED_IN)

.PHONY: have-icu have-course-libraries marker course-tools grade bench-course
have-course-libraries: | $(AFTER_SETUP)
	@$(CC) -E -include archive.h -include csv.h -x c /dev/null >/dev/null 2>&1 || \
		$(call lacks,libarchive-dev libcsv-dev)

have-icu: | $(AFTER_SETUP)
	@$(CC) -E -include unicode/udat.h -x c /dev/null >/dev/null 2>&1 || \
		$(call lacks,libicu-dev)

marker: $(MARKER) $(RUNNER)
	@:

course-tools: $(OUT_DIR)/bin/grade-class marker
	@:

$(OUT_DIR)/bin/list-variants: $(OUT_DIR)/objects/grader/tests/list_variants.o
test-tools: course-tools $(OUT_DIR)/bin/list-variants

# What `pass` has not taken is still marked as typed: STUDENTS= for STUDENT=.
unknown_settings = $(filter-out CC,$(foreach name,$(.VARIABLES),\
	$(if $(filter command,$(origin $(name))),$(name))))

grade: course-tools
	$(foreach name,$(unknown_settings),$(info make grade has no setting $(name), and ignores it.))
	@TYPED_LANGUAGE=$(if $(filter none,$(TYPED_LANGUAGE)),none,$(if $(TYPED_LANGUAGE),$(LANGUAGE))) \
		$(OUT_DIR)/bin/grade-class

bench-course: course-tools
	@CC='$(CC)' OUT_DIR='$(OUT_DIR)' bash grader/scripts/bench-course.sh
