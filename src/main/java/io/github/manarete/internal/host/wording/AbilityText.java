package io.github.manarete.internal.host.wording;

import io.github.manarete.fact.AbilityDefinition;
import io.github.manarete.fact.Behavior;
import io.github.manarete.fact.StackObject;
import io.github.manarete.internal.cards.print.Readings;
import io.github.manarete.internal.game.stack.Modal;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/** The words of abilities and modes: the card's own, or else a reading of what DRL has them do. */
public final class AbilityText {
    /** What begins a mode: a bullet, the plus of spree, or pawprints (700.2, 702.172a, 700.2i). */
    private static final Pattern MODE = Pattern.compile("•|(?<=\\s)\\+ (?=\\{)|(?<=\\s)(?=(?:\\{P})++ — )");

    private AbilityText() {}

    public static String of(AbilityDefinition ability) {
        if (!ability.text().isEmpty()) {
            return ability.text();
        }
        if (!ability.keyword().isEmpty()) {
            return StringUtils.capitalize(ability.keyword());
        }
        return ability.behavior() instanceof Behavior.Spell spell ? Readings.of(spell.effect()) : Readings.of(ability);
    }

    /** What a spell or ability on the stack says; empty for a spell without instructions. */
    public static String of(StackObject object) {
        return object.kind() == StackObject.Kind.SPELL
                ? joined(object.source().abilities().stream().filter(each -> each.behavior() instanceof Behavior.Spell))
                : object.text();
    }

    static String joined(Stream<AbilityDefinition> abilities) {
        return abilities.map(AbilityText::of).distinct().collect(Collectors.joining(" "));
    }

    /** The text of each mode, taken from that of their spell or ability if it lists just so many. */
    static List<String> modes(Modal modal, String text) {
        List<String> listed =
                Arrays.stream(MODE.split(text, -1)).skip(1).map(String::strip).toList();
        return listed.size() == modal.parts().size()
                ? listed
                : modal.parts().stream().map(Readings::of).toList();
    }

    /** Text between quotes, after a space; nothing for no text. */
    static String quoted(String text) {
        return text.isEmpty() ? "" : " \"" + text.replace('\n', ' ') + '"';
    }
}
