package io.github.manarete.internal.cards.drl;

import io.github.manarete.internal.model.check.CompilerVariables;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Gives the compiler's numbered variables names that say what they hold. No two of one card get the same. */
final class NoteNames {
    /** By the call that sets a note, or else by the call whose value it is. */
    private static final Map<String, String> WORDS = Map.ofEntries(
            Map.entry("noteNumber", "amount"),
            Map.entry("chooseNumber", "amount"),
            Map.entry("lockedIn", "amount"),
            Map.entry("noteWhetherPossible", "done"),
            Map.entry("chooseWord", "word"),
            Map.entry("where", "candidate"),
            Map.entry("forAllAtOnce", "one"),
            Map.entry("perObject", "one"),
            Map.entry("chosen", "chosen"),
            Map.entry("chosenBy", "chosen"),
            Map.entry("targeted", "target"),
            Map.entry("topOfLibrary", "top"),
            Map.entry("found", "found"),
            Map.entry("those", "those"));

    private final Map<String, Integer> counts = new HashMap<>();

    /** The code of one line, in which each number means one variable. */
    Code in(Code line) {
        return renamed(line, new HashMap<>());
    }

    private Code renamed(Code code, Map<String, String> names) {
        List<Code> parts = code.parts();
        Code receiver = code.receiver() == null ? null : renamed(code.receiver(), names);
        for (Code part : parts) {
            if (part.name().startsWith("\"")
                    && CompilerVariables.includes(part.name().substring(1))
                    && part.name().matches("\"#\\d+\"")) {
                String word = WORDS.getOrDefault(
                        code.name(),
                        WORDS.getOrDefault(parts.get(parts.size() - 1).name(), "things"));
                // The number keeps it apart from the notes that the rules of the game read.
                names.computeIfAbsent(part.name(), old -> '"' + word + counts.merge(word, 1, Integer::sum) + '"');
            }
        }
        return new Code(
                receiver,
                names.getOrDefault(code.name(), code.name()),
                code.arguments() == null
                        ? null
                        : parts.stream().map(part -> renamed(part, names)).toList(),
                code.weight());
    }
}
