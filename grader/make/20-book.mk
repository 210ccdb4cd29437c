##   make book                     the lessons as web pages, in build/book/
##                                 [LESSON=N: run only that lesson's programs]

PACKAGES_book := libdw-dev mkdocs mkdocs-material
PACKAGES_test-all += $(PACKAGES_book)

BOOK := $(OUT_DIR)/bin/book

$(BOOK): LDLIBS := -ldw -lelf -lm
$(BOOK): $(call objects_in,lib/pictures) $(OUT_DIR)/objects/grader/commands/pictures/listing_run.o
$(call objects_in,commands/book): | have-libdw

.PHONY: book have-mkdocs
have-mkdocs: | $(AFTER_SETUP)
	@/usr/bin/python3 -c 'import mkdocs, pymdownx' 2>/dev/null || \
		$(call lacks,mkdocs-material)

# The runs take minutes, so they use every core unless -j says otherwise.
book: have-mkdocs $(BOOK) $(RUNNER)
	@$(MAKE) -f grader/book/book.mk $(if $(filter -j%,$(MAKEFLAGS)),,-j"$$(nproc)") \
		BOOK='$(BOOK)' RUNNER='$(RUNNER)'
	@$(SAY) 'To read the book, open this in a browser:'
	@echo '  build/book/index.html'

test-tools: $(BOOK)
