# A handout leaves out the goals for instructors and maintainers.

no_such_goal = $(error $(shell $(SAY) 'This handout has no `make {1}`. Type `make` to list its commands' '$(subst ','\'',$1)'))

.DEFAULT:
	$(call no_such_goal,$@)
