package io.github.manarete.effect;

import io.github.manarete.fact.Ability;
import io.github.manarete.fact.AbilityDefinition;
import io.github.manarete.fact.Behavior;
import io.github.manarete.fact.Condition;
import io.github.manarete.fact.Cost;
import io.github.manarete.fact.Effect;
import io.github.manarete.fact.EventPattern;
import io.github.manarete.fact.KeywordValues;
import io.github.manarete.fact.Mana;
import io.github.manarete.fact.Modification;
import io.github.manarete.fact.Precedence;
import io.github.manarete.fact.Selector;
import io.github.manarete.fact.Zone;
import io.github.manarete.internal.game.effects.KeywordMark;
import io.github.manarete.internal.game.engine.ApplicableReplacement;
import io.github.manarete.internal.game.engine.PileOrder;
import io.github.manarete.internal.game.legal.Permission;
import io.github.manarete.internal.model.state.KeywordReferences;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;

/**
 * Abilities, for {@link CardBuilder#line}. Each text is a label, by a fragment of which a scenario names the ability.
 * They function on the battlefield, unless {@link AbilityDefinition#in} says otherwise.
 */
public final class Abilities {
    private Abilities() {}

    /** A static ability whose whole meaning is in a rule that matches its key. */
    public static AbilityDefinition byRule(String text) {
        return AbilityDefinition.of(text, new Behavior.Static());
    }

    /**
     * A line that has no effect on a game, such as one about building a deck. Any other line that does nothing makes
     * its card unsupported.
     */
    public static AbilityDefinition noBehavior(String text) {
        return byRule(text).withKeyword("no behavior");
    }

    /**
     * A keyword that has no cost or number, such as {@code flying} or {@code prowess}. In a game, whatever {@link
     * Referee#defineKeyword} says that it stands for takes the place of this.
     */
    public static AbilityDefinition keyword(String keyword) {
        return KeywordReferences.to(keyword);
    }

    /**
     * For a rule that gives meaning to a keyword defined with no abilities: the number and cost that this instance has.
     *
     * @throws IllegalArgumentException if it is any other ability
     */
    public static KeywordValues keywordValues(Ability ability) {
        if (ability.definition().behavior() instanceof KeywordMark mark) {
            return new KeywordValues(mark.amount(), mark.cost(), null);
        }
        throw new IllegalArgumentException("'" + ability.definition().text()
                + "' has no values to read; define its keyword with N or [cost], and with no abilities");
    }

    /** The instructions of an instant or sorcery. */
    public static AbilityDefinition spell(Effect... effects) {
        return AbilityDefinition.of("", new Behavior.Spell(Effect.of(effects))).in(Zone.STACK);
    }

    /** "[Cost]: [effects]", which its controller may activate whenever they have priority (602.1). */
    public static AbilityDefinition activated(String text, Cost cost, Effect... effects) {
        return AbilityDefinition.of(
                text, new Behavior.Activated(cost, Effect.of(effects), Behavior.Speed.ANY_TIME, Condition.ALWAYS, 0));
    }

    /** "{T}: Add" this mana, or a choice of these. */
    public static AbilityDefinition tapForMana(String... options) {
        String text = Arrays.stream(options)
                .map(mana -> Mana.of(mana).toString().replaceAll("[A-Z]", "{$0}"))
                .collect(Collectors.joining(" or "));
        return activated("{T}: Add " + text, Costs.cost("{T}"), ManaEffects.addMana(options));
    }

    /** An activated ability with another speed, such as "activate only as a sorcery". */
    public static AbilityDefinition atSpeed(Behavior.Speed speed, AbilityDefinition ability) {
        Behavior.Activated old = as(Behavior.Activated.class, ability);
        return ability.with(
                new Behavior.Activated(old.cost(), old.effect(), speed, old.condition(), old.timesEachTurn()));
    }

    /** A triggered ability whose own rule says when it triggers, by calling {@link Referee#trigger}. */
    public static AbilityDefinition triggered(String text, Effect... effects) {
        return AbilityDefinition.of(
                text, new Behavior.Triggered(null, Condition.ALWAYS, Effect.of(effects), false, false));
    }

    /** A triggered ability that needs no rule of its own. */
    public static AbilityDefinition triggered(String text, EventPattern events, Effect... effects) {
        return AbilityDefinition.of(
                text, new Behavior.Triggered(events, Condition.ALWAYS, Effect.of(effects), false, false));
    }

    /** A triggered ability that triggers once for all the events that happen together (603.2c). */
    public static AbilityDefinition oneOrMore(AbilityDefinition ability) {
        Behavior.Triggered old = as(Behavior.Triggered.class, ability);
        return ability.with(
                new Behavior.Triggered(old.events(), old.condition(), old.effect(), true, old.onceEachTurn()));
    }

    /** An ability that triggers, may be activated, or lets a card be played, only once each turn. */
    public static AbilityDefinition onceEachTurn(AbilityDefinition ability) {
        if (ability.behavior() instanceof Behavior.Activated old) {
            return ability.with(new Behavior.Activated(old.cost(), old.effect(), old.speed(), old.condition(), 1));
        }
        if (ability.behavior() instanceof Permission) {
            return Spellcasting.onePlayEachTurn(ability);
        }
        Behavior.Triggered old = as(Behavior.Triggered.class, ability);
        return ability.with(new Behavior.Triggered(old.events(), old.condition(), old.effect(), old.oneOrMore(), true));
    }

    /** An activated ability that may be activated only so often each turn. */
    public static AbilityDefinition timesEachTurn(int most, AbilityDefinition ability) {
        Behavior.Activated old = as(Behavior.Activated.class, ability);
        return ability.with(new Behavior.Activated(old.cost(), old.effect(), old.speed(), old.condition(), most));
    }

    /**
     * With an intervening "if" (603.4), an "activate only if" or an "as long as", by the kind of ability. The last is
     * also for replacement effects, permissions and changes to the rules.
     */
    public static AbilityDefinition conditional(Condition condition, AbilityDefinition ability) {
        if (ability.behavior() instanceof Behavior.Activated old) {
            return ability.with(
                    new Behavior.Activated(old.cost(), old.effect(), old.speed(), condition, old.timesEachTurn()));
        }
        if (ability.behavior() instanceof Behavior.Continuous old) {
            return ability.with(new Behavior.Continuous(old.affected(), old.modifications(), condition, false));
        }
        if (ability.behavior() instanceof Behavior.Triggered old) {
            return ability.with(
                    new Behavior.Triggered(old.events(), condition, old.effect(), old.oneOrMore(), old.onceEachTurn()));
        }
        return ability.with(AbilityKinds.asLongAs(condition, ability));
    }

    /** A static ability that changes whichever objects are selected at each moment (611.3a). */
    public static AbilityDefinition continuous(String text, Selector affected, Modification... modifications) {
        return AbilityDefinition.of(
                text, new Behavior.Continuous(affected, List.of(modifications), Condition.ALWAYS, false));
    }

    /** A characteristic-defining ability, which functions in every zone (604.3). */
    public static AbilityDefinition defining(String text, Modification... modifications) {
        return AbilityDefinition.of(
                        text, new Behavior.Continuous(Selectors.self(), List.of(modifications), Condition.ALWAYS, true))
                .in(Zone.values());
    }

    /** "Enters tapped", "enters with" or "as this enters". The permanent keeps whatever is chosen. */
    public static AbilityDefinition asEnters(String text, Effect... effects) {
        return AbilityDefinition.of(
                text, new Behavior.AsEnters(Effect.of(Effect.of(effects), Entering.keepingChoices()), Precedence.ANY));
    }

    /** A replacement effect that needs no rule of its own. The event goes on unless an effect amends or drops it. */
    public static AbilityDefinition replacement(String text, EventPattern events, Effect... effects) {
        return AbilityDefinition.of(text, new Behavior.Replacement(events, Effect.of(effects)));
    }

    /** In a replacement effect: the event does not happen. Whatever follows happens instead. */
    public static Effect dropTheEvent() {
        return new ApplicableReplacement.Instead(List.of());
    }

    static <T extends Behavior> T as(Class<T> kind, AbilityDefinition ability) {
        if (!kind.isInstance(ability.behavior())) {
            throw AbilityKinds.notOf(kind, ability);
        }
        return kind.cast(ability.behavior());
    }

    /** "Any player may activate this ability" (602.1a). */
    public static AbilityDefinition forAnyPlayer(AbilityDefinition ability) {
        return ability.withKeyword("for any player");
    }

    /** A triggered ability, other than a keyword's, that "triggers only twice each turn". */
    public static AbilityDefinition twiceEachTurn(AbilityDefinition ability) {
        return ability.with(as(Behavior.Triggered.class, ability)).withKeyword("twice each turn");
    }

    /** "This ability triggers only once", for as long as its source is the same object. */
    public static AbilityDefinition triggersOnlyOnce(AbilityDefinition ability) {
        return ability.withKeyword("triggers only once");
    }

    /** In a game with such a card, players are asked to order the cards that go to a graveyard at once (404.3). */
    public static AbilityDefinition readsGraveyardOrder() {
        return AbilityDefinition.of("graveyard order", new PileOrder.Matters());
    }
}
