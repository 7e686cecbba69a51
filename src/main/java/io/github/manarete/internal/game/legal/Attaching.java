package io.github.manarete.internal.game.legal;

import io.github.manarete.fact.AbilityDefinition;
import io.github.manarete.fact.AbilityId;
import io.github.manarete.fact.Attachment;
import io.github.manarete.fact.Behavior;
import io.github.manarete.fact.Board;
import io.github.manarete.fact.Context;
import io.github.manarete.fact.Entity;
import io.github.manarete.fact.GameObject;
import io.github.manarete.fact.Scope;
import io.github.manarete.fact.Selector;
import io.github.manarete.fact.attempt.AttachAttempt;
import io.github.manarete.internal.game.engine.RuleConsultant;
import java.util.ArrayList;
import java.util.List;

/** What an Aura or Equipment may be attached to (303.4, 301.5). */
public final class Attaching {
    /** For state-based actions: this permanent is attached to something illegal or gone. */
    public record Illegal(GameObject object, int host) {}

    private Attaching() {}

    public static boolean allowed(RuleConsultant game, GameObject attachment, Entity host) {
        return game.exists(host)
                && game.refusals(new AttachAttempt(attachment, host, fits(game, attachment, host)))
                        .isEmpty();
    }

    /** Whether a host is there, and is what all of an Aura's enchant abilities ask for. */
    public static boolean fits(Board board, GameObject attachment, Entity host) {
        Scope scope = new Scope(board, Context.of(attachment, attachment.controller(), AbilityId.NONE));
        return board.exists(host) && enchants(attachment).stream().allMatch(legal -> legal.includes(host, scope));
    }

    /** What its enchant abilities allow. */
    public static List<Selector> enchants(GameObject aura) {
        return aura.abilities().stream()
                .map(AbilityDefinition::behavior)
                .filter(Behavior.Enchant.class::isInstance)
                .map(enchant -> ((Behavior.Enchant) enchant).legal())
                .toList();
    }

    /** Everything that an Aura could enchant. */
    public static List<Entity> hosts(RuleConsultant game, GameObject aura) {
        Scope scope = new Scope(game, Context.of(aura, aura.controller(), AbilityId.NONE));
        return enchants(aura).stream()
                .limit(1)
                .flatMap(legal -> legal.select(scope).stream())
                .filter(host -> allowed(game, aura, host))
                .toList();
    }

    public static List<Illegal> illegal(RuleConsultant game) {
        List<Illegal> found = new ArrayList<>();
        for (Attachment attachment : game.all(Attachment.class)) {
            GameObject object = game.get(GameObject.class, attachment.id());
            Entity host = game.entity(attachment.to());
            if (host == null || !allowed(game, object, host)) {
                found.add(new Illegal(object, attachment.to()));
            }
        }
        return found;
    }
}
