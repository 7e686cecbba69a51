package io.github.manarete.internal.host.wording;

import io.github.manarete.fact.AbilityDefinition;
import io.github.manarete.fact.Action;
import io.github.manarete.fact.Behavior;
import io.github.manarete.fact.Characteristics;
import io.github.manarete.fact.GameObject;
import io.github.manarete.fact.Mana;
import io.github.manarete.fact.Zone;
import io.github.manarete.internal.game.engine.GameControls;
import io.github.manarete.internal.game.legal.Activations;
import io.github.manarete.internal.model.language.English;
import java.util.List;
import java.util.Objects;
import org.apache.commons.lang3.StringUtils;

/** Actions as the words on a button. An object that the player cannot see is not told from one that is not there. */
record ActionText(GameControls game, int player, ObjectNames names) {
    private static final String UNKNOWN = "an unknown card";

    String of(Action action) {
        if (action instanceof Action.Cast cast) {
            return "Cast " + face(cast.object(), cast.face());
        } else if (action instanceof Action.PlayLand play) {
            return "Play " + face(play.object(), play.face());
        } else if (action instanceof Action.Activate activate) {
            return activation(activate.object(), List.of(activate.ability()));
        } else if (action instanceof Action.ActivateForMana tap) {
            Mana mana = tap.mana();
            return activation(tap.object(), tap.abilities())
                    + (mana != null
                            ? " for " + English.mana(mana)
                            : tap.abilities().size() == 1 ? "" : " for mana");
        }
        return action instanceof Action.Concede concede ? names.player(concede.player()) + " concedes" : "Pass";
    }

    private String face(int id, int face) {
        GameObject card = names.seen(id);
        if (card == null) {
            return UNKNOWN;
        }
        List<Characteristics> faces = card.card().definition().faces();
        String name = face >= 0 && face < faces.size() ? faces.get(face).name() : "";
        return (name.isEmpty() ? ObjectNames.plain(card) : name) + names.number(card) + from(card);
    }

    private String from(GameObject card) {
        boolean usual = card.permanent() || (card.zone() == Zone.HAND && card.owner() == player);
        return usual ? "" : " from " + names.place(card);
    }

    private String activation(int id, List<Integer> places) {
        GameObject seen = names.seen(id);
        if (seen == null) {
            return "Activate " + UNKNOWN;
        }
        String name = names.brief(seen) + from(seen);
        int place = places.size() == 1 ? places.get(0) : -1;
        boolean known = !seen.card().definition().name().isEmpty();
        List<AbilityDefinition> abilities = place >= seen.abilities().size() && known
                ? Activations.withSpecialActions(game, Objects.requireNonNull(game.object(id)))
                        .abilities()
                : seen.abilities();
        if (place < 0 || place >= abilities.size()) {
            return "Activate " + name;
        }
        AbilityDefinition ability = abilities.get(place);
        boolean special = ability.behavior() instanceof Behavior.Activated activated
                && activated.speed() == Behavior.Speed.SPECIAL_ACTION;
        return (special ? "Use " : "Activate ") + name + ":" + AbilityText.quoted(textOf(ability));
    }

    /** The text of a keyword's ability may be its name alone, and an object may have it with two costs. */
    private static String textOf(AbilityDefinition ability) {
        String text = StringUtils.capitalize(AbilityText.of(ability));
        return ability.behavior() instanceof Behavior.Activated activated
                        && !text.contains(":")
                        && !text.contains("{")
                        && !activated.cost().mana().free()
                ? text + " " + activated.cost().mana()
                : text;
    }
}
