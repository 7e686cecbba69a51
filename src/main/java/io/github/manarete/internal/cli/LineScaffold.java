package io.github.manarete.internal.cli;

import io.github.manarete.internal.cards.text.Reading;
import io.github.manarete.internal.model.state.DefinedLine;
import java.util.stream.Collectors;

/** The first DRL and suite for a card of the card data: a rule for each line that was not read, or all of it. */
record LineScaffold(Reading reading) {
    /** Whether writing lines is enough to make the card playable. */
    static boolean fits(Reading reading) {
        return reading.faults().isEmpty();
    }

    String drl(Models models) {
        if (reading.playable()) {
            return models.whole(reading);
        }
        StringBuilder drl = new StringBuilder();
        for (Reading.Line line : reading.lines()) {
            if (line.unread().isEmpty()) {
                drl.append("// Line ").append(comment(line.key())).append(" is read already.\n");
            }
        }
        reading.lines().stream()
                .filter(line -> !line.unread().isEmpty())
                .forEach(line -> drl.append("""

                // Not understood: %3$s
                // The card is unsupported until you put spell(...), activated(...), triggered(...), continuous(...) or
                // replacement(...) in place of byRule(...), or add a rule that matches Ability(key == %4$s).
                // If the line has no effect on a game, say so with noBehavior(...).
                // The checksum after the key ties it to this text: an erratum makes the card unsupported again.
                %6$srule %1$s
                    ruleflow-group "cards"
                when
                    Cards()
                then
                    game.defineLine(%1$s, "%5$s",
                        byRule(%2$s));
                end
                """.formatted(
                                quoted(line.key()),
                                quoted(line.text()),
                                comment(line.unread()),
                                comment(quoted(line.key())),
                                DefinedLine.checksumOf(line.text()),
                                models.nearest(line.text())
                                        .lines()
                                        .map(each -> ("// " + comment(each)).stripTrailing() + "\n")
                                        .collect(Collectors.joining()))));
        return drl.toString();
    }

    String suite(String stem) {
        return """
                suite: %1$s
                rules: [%2$s.drl]
                scenarios:
                  # Add steps that use the card, and say what they must lead to.
                  - name: it is accepted in a game
                    given:
                      alice:
                        hand: [{card: %1$s, as: it}]
                      bob:
                        battlefield: [Grizzly Bears]
                    steps:
                      - expect:
                          objects: [{card: it, in: hand}]
                """.formatted(quoted(reading.card().name()), stem);
    }

    private static String quoted(String text) {
        return Scaffold.quoted(Terminal.visible(text.replace('\n', ' ')));
    }

    /** One line, with no backslash for Java to take as the start of an escape. */
    private static String comment(String text) {
        return Terminal.visible(text.replace('\n', ' ')).replace('\\', '/');
    }
}
