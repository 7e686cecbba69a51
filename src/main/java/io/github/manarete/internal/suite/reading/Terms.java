package io.github.manarete.internal.suite.reading;

import static java.util.stream.Collectors.joining;

import io.github.manarete.fact.Mana;
import io.github.manarete.fact.Step;
import io.github.manarete.fact.Zone;
import io.github.manarete.internal.files.yaml.Node;
import io.github.manarete.internal.files.yaml.Values;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;

/** Reads the game's own terms: steps, zones, mana and rule numbers. */
final class Terms {
    private static final int MAX_TURN = 1_000_000;
    private static final List<Zone> ZONES = List.copyOf(EnumSet.complementOf(EnumSet.of(Zone.NOWHERE)));
    private static final Pattern RULE_NUMBER = Pattern.compile("\\d{3}(\\.\\d+[a-z]{0,2})?");

    private Terms() {}

    static int turn(Node node) {
        return (int) Values.number(node, 1, MAX_TURN);
    }

    static int startingTurn(Node node) {
        return (int) Values.number(node, 0, MAX_TURN);
    }

    static Step step(Node node) {
        return Values.oneOf(node, "step", List.of(Step.values()), Step::word);
    }

    static Zone zone(Node node) {
        return Values.oneOf(node, "zone", ZONES, Zone::word);
    }

    static Zone zone(String key) {
        return Zone.valueOf(key.toUpperCase(Locale.ROOT));
    }

    static String ruleNumber(Node node) {
        String text = Values.text(node).toLowerCase(Locale.ROOT).replaceAll("^cr *|\\.$", "");
        if (!RULE_NUMBER.matcher(text).matches()) {
            throw node.error("\"" + text + "\" is not a rule number", "Write it like 603.2d.");
        }
        return text;
    }

    static Mana mana(Node node) {
        String text = Values.items(node).stream().map(Values::text).collect(joining());
        try {
            return Mana.of(text);
        } catch (IllegalArgumentException e) {
            throw node.error(
                    "\"" + text + "\" is not mana", "Write a letter of WUBRGC for each mana, as in GGC, or none.");
        }
    }
}
