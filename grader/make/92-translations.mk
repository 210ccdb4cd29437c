##   make translations [NEW=ja]    bring the catalogues up to date with the English

PACKAGES_translations := gettext jq shfmt po4a python3-polib python3-yaml
PACKAGES_lint += $(PACKAGES_translations)
PACKAGES_test += $(PACKAGES_translations)

$(call pass,NEW)

.PHONY: translations
translations: | $(AFTER_SETUP)
	@bash grader/scripts/translations/translations.sh update
