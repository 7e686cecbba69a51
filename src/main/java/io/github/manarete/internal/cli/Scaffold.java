package io.github.manarete.internal.cli;

import io.github.manarete.internal.cards.catalogue.IdleLines;
import io.github.manarete.internal.files.Spelling;

/** The first DRL and suite for a card. They run as they stand, with a made-up creature in the card's place. */
record Scaffold(String card) {

    /** The name of both files without their endings, as the built-in cards have it: {@code gaeas-cradle}. */
    String stem() {
        return Spelling.fileStem(card);
    }

    String drl() {
        return """
                // Put the card's own cost, types and text in place of these. Each line(...) is a line of its text.
                // To copy from a card like yours: manarete cards find "its text", then manarete cards show NAME --drl
                rule %1$s
                    ruleflow-group "cards"
                when
                    Cards()
                then
                    game.define(card(%1$s, "{1}{W}", %4$s).size(2, 2)
                        .line(triggered(%5$s, gainLife(1))));
                end

                // A rule finds an ability by its key: the card's name, and the number of the line.
                rule %2$s
                    @cr("603.6a") ruleflow-group "trigger"
                when
                    $ability : Ability(key == %3$s)
                    $event : Enters(object.creature, object.id != $ability.source)
                then
                    game.trigger($ability, $event);
                end
                """.formatted(
                        quoted(card),
                        quoted(card + ": another creature enters"),
                        quoted(card + "/1"),
                        quoted(IdleLines.STAND_IN_TYPE),
                        quoted(IdleLines.STAND_IN));
    }

    String suite() {
        return """
                suite: %1$s
                rules: [%2$s.drl]
                scenarios:
                  - name: another creature entering gains 1 life
                    cites: [603.6a]
                    given:
                      alice:
                        battlefield: [{card: %1$s, as: it}]
                        hand: [{card: %1$s, as: other}]
                    steps:
                      - {move: [other], to: battlefield}
                      - resolve: all
                      - expect:
                          alice: {life: 21}
                          triggered: {it: 1}
                  - name: its own entering does not
                    given:
                      alice:
                        pool: WW
                        hand: [{card: %1$s, as: it}]
                    steps:
                      - cast: it
                      - resolve: all
                      - expect:
                          alice: {life: 20}
                          objects: [{card: it, pt: 2/2}]
                """.formatted(quoted(card), stem());
    }

    /** DRL and YAML agree on these two escapes, and a name has no control character that would need another. */
    static String quoted(String text) {
        return '"' + text.replace("\\", "\\\\").replace("\"", "\\\"") + '"';
    }
}
