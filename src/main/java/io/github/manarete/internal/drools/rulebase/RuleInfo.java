package io.github.manarete.internal.drools.rulebase;

import java.util.List;

/**
 * What is known of a rule besides what it does.
 *
 * @param group its agenda group as written in DRL, or {@code MAIN} for a driver rule
 * @param cr the Comprehensive Rules numbers in its {@code @cr}
 * @param file a built-in file's path from the top of the project, such as {@code rules/game/mana.drl}, or a user's
 *     path as it was given
 * @param source its text, from {@code rule} to {@code end}
 * @param keys the ability keys that it compares {@code key} with
 * @param targets the built-in rules that it says it replaces or switches off
 */
public record RuleInfo(
        String name,
        String group,
        List<String> cr,
        String file,
        int line,
        boolean builtIn,
        String source,
        List<AbilityKey> keys,
        Role role,
        List<Target> targets) {

    public RuleInfo {
        cr = List.copyOf(cr);
        keys = List.copyOf(keys);
        targets = List.copyOf(targets);
    }

    /** What a rule is there for. */
    public enum Role {
        /** It decides by itself, with no ability. */
        GAME,
        /** It defines cards, or carries out an ability. */
        CARD,
        /** It is built in, and no game goes on without it. */
        ESSENTIAL,
        /** It has no conditions and no consequence, and only names its targets. */
        SWITCH
    }

    /** A name or a number in {@code @replaces} or {@code @disables}, and where in the file it stands. */
    public record Target(String text, boolean replaced, int line, int column) {}

    /** Whether it is a user's rule of the game. */
    public boolean house() {
        return !builtIn && (role == Role.GAME || !targets.isEmpty());
    }

    RuleInfo withCr(List<String> numbers) {
        return new RuleInfo(name, group, numbers, file, line, builtIn, source, keys, role, targets);
    }

    /** Whether it is a card's or a user's, and not one of the game's own. */
    public boolean ofCard() {
        return !builtIn || file.startsWith(DrlFile.BUILT_IN_FOLDER + "cards/");
    }

    /** A string in {@code key == "..."} or {@code key in ("...")}, and where in the file it stands. */
    public record AbilityKey(String key, int line, int column) {}
}
