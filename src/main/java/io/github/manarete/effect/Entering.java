package io.github.manarete.effect;

import io.github.manarete.fact.AbilityDefinition;
import io.github.manarete.fact.Amount;
import io.github.manarete.fact.Behavior;
import io.github.manarete.fact.Effect;
import io.github.manarete.fact.Modification;
import io.github.manarete.fact.Precedence;
import io.github.manarete.fact.Scope;
import io.github.manarete.fact.Selector;
import io.github.manarete.fact.event.Entry;
import io.github.manarete.internal.game.effects.CraftNodes;
import io.github.manarete.internal.game.effects.EnteringNodes;
import io.github.manarete.internal.game.effects.ExiledSpellNodes;
import io.github.manarete.internal.model.records.SavedAs;
import java.util.List;
import java.util.stream.Stream;

/** How a permanent enters the battlefield. */
public final class Entering {
    /**
     * One thing about how a permanent enters. Give it to an effect that puts permanents there; or use it as the effect
     * of a replacement, where it amends the entering in hand (614.1c).
     */
    public interface Detail extends Effect {
        /** The way that the permanent enters once this detail is added to it. */
        Entry applyTo(Entry entry, Scope scope);
    }

    /** Shows a node as a detail. As an effect, it is a sequence of that node alone. */
    @SavedAs("effect.Entering.NodeDetail")
    record NodeDetail(EnteringNodes.Amending node) implements Detail {
        @Override
        public Entry applyTo(Entry entry, Scope scope) {
            return node.applyTo(entry, scope);
        }

        @Override
        public List<Effect> parts() {
            return List.of(node);
        }
    }

    private Entering() {}

    /** "This enters under the control of" that player, which applies before other replacement effects (616.1b). */
    public static AbilityDefinition entersUnder(Selector player) {
        return AbilityDefinition.of("", new Behavior.AsEnters(new EnteringNodes.Under(player), Precedence.CONTROL));
    }

    /** It enters untapped, whatever was said before: "lands you control enter untapped". */
    public static Detail untapped() {
        return new NodeDetail(new EnteringNodes.Tapped(false));
    }

    /** In a replacement effect: it enters "with flying", or is changed in another way from the start (611.2e). */
    public static Effect entersAs(Modification... modifications) {
        return new EnteringNodes.Gaining(List.of(modifications), false);
    }

    /** It enters "attached to" this object or player. With none there, rule 303.4i applies. */
    public static Detail attachedOnEntering(Selector host) {
        return new NodeDetail(new EnteringNodes.Attached(host));
    }

    /** It "enters tapped" (614.1d). */
    public static Detail tapped() {
        return new NodeDetail(new EnteringNodes.Tapped(true));
    }

    /** It "enters with two +1/+1 counters on it", or so many of another kind (122.6). */
    public static Detail withCounters(String kind, int amount) {
        return withCounters(kind, Amounts.number(amount));
    }

    /** It "enters with X +1/+1 counters on it", or so many of another kind (122.6). */
    public static Detail withCounters(String kind, Amount amount) {
        return new NodeDetail(new EnteringNodes.WithCounters(kind, amount));
    }

    /** "Return it to the battlefield. It's an enchantment": it is so already as it enters (611.2e). */
    public static Detail beingAsItEnters(Modification... modifications) {
        return new NodeDetail(new EnteringNodes.Gaining(List.of(modifications), true));
    }

    /** The permanent keeps this one note, as a crafted one does its materials (702.167c). */
    public static Detail keepingNote(String name) {
        return new NodeDetail(new CraftNodes.Keeping(name));
    }

    /** The permanent keeps all that has been chosen and noted so far, for its linked abilities (607.2d). */
    public static Detail keepingChoices() {
        return new NodeDetail(new EnteringNodes.Remembering());
    }

    static List<EnteringNodes.Amending> nodes(Detail... details) {
        return Stream.of(details)
                .map(detail -> detail instanceof NodeDetail ours
                        ? ours.node()
                        : new EnteringNodes.CustomDetail(detail::applyTo))
                .toList();
    }

    /** It "enters prepared", if it has a prepare spell (722.3a). */
    public static Detail entersPrepared() {
        return new NodeDetail(new ExiledSpellNodes.EntersPrepared());
    }
}
