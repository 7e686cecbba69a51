package io.github.manarete.fact;

/** The class of {@link Effect#NOTHING}. Nobody else can make one, so the two classes initialize in one order. */
record NoEffect() implements Effect {}
