# Builds three shaders from WESL. After an edit, `make` builds only those that use the file.

TINT ?= tint-rs
COMPILE = $(TINT) $< -I packages -o $@ --depfile $@.d

all: build/ground.spv build/ground_in_fog.spv build/sky.spv

build/%.spv: shaders/%.wesl Makefile | build
	$(COMPILE)

build/%_in_fog.spv: shaders/%.wesl Makefile | build
	$(COMPILE) -D FOG -D FOG_DISTANCE=40.0

build:
	mkdir $@

# A file that a shader no longer imports may have been deleted.
%.wesl: ;

-include build/*.d
.PHONY: all
