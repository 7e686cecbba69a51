package io.github.manarete.internal.host.secrets;

import io.github.manarete.fact.Board;
import io.github.manarete.fact.GameObject;
import io.github.manarete.fact.LastingEffect;
import io.github.manarete.fact.Library;
import io.github.manarete.fact.Zone;
import io.github.manarete.internal.game.change.Knowledge;
import io.github.manarete.internal.game.legal.Permission;
import java.util.stream.Stream;

/** Whether what a player could do is a secret. */
public final class HiddenOptions {
    private HiddenOptions() {}

    /** Whether the player could have an action that the others do not know of. It depends on nothing hidden. */
    public static boolean mayHave(Board board, int player) {
        Stream<GameObject> tops = board.all(Library.class).stream()
                .flatMap(library -> library.cards().stream().limit(1));
        boolean permitted = board.all(LastingEffect.class).stream()
                        .anyMatch(effect -> effect.definition().behavior() instanceof Permission)
                || board.in(Zone.BATTLEFIELD).stream().anyMatch(permanent -> permanent.hasKind("Permission"));
        return Stream.of(board.all(GameObject.class).stream(), tops, board.in(Zone.SIDEBOARD, player).stream())
                .flatMap(cards -> cards)
                .filter(card -> !Knowledge.sees(board, Knowledge.SPECTATOR, card))
                .anyMatch(card -> card.zone() == Zone.SIDEBOARD ? permitted : Knowledge.sees(board, player, card));
    }
}
