package io.github.manarete.internal.game.referee;

import io.github.manarete.fact.Ability;
import io.github.manarete.fact.AbilityDefinition;
import io.github.manarete.fact.AbilityId;
import io.github.manarete.fact.Behavior;
import io.github.manarete.fact.Context;
import io.github.manarete.fact.Effect;
import io.github.manarete.fact.Event;
import io.github.manarete.fact.EventPattern;
import io.github.manarete.fact.Fact;
import io.github.manarete.fact.GameObject;
import io.github.manarete.fact.Modification;
import io.github.manarete.fact.Precedence;
import io.github.manarete.fact.Scope;
import io.github.manarete.fact.Selector;
import io.github.manarete.fact.Trigger;
import io.github.manarete.fact.event.ZoneChange;
import io.github.manarete.internal.drools.consult.RuleSession;
import io.github.manarete.internal.game.engine.ApplicableReplacement;
import io.github.manarete.internal.game.engine.Contained;
import io.github.manarete.internal.game.engine.LastingEffects;
import io.github.manarete.internal.game.engine.Resolving;
import io.github.manarete.internal.game.engine.TaskContext;
import io.github.manarete.internal.game.engine.Triggers;
import io.github.manarete.internal.game.engine.WaitingTriggers;
import io.github.manarete.internal.game.layers.ContinuousEffect;
import io.github.manarete.internal.game.layers.Layering;
import java.util.List;
import java.util.function.BiConsumer;

/** The global {@code mechanics}: what the game's own rules may do, beyond what a card's may. */
public final class Mechanics {
    private final TaskContext game;
    private final RuleSession rules;

    public Mechanics(TaskContext game, RuleSession rules) {
        this.game = game;
        this.rules = rules;
    }

    /** For the mechanics that live with their subjects, such as {@code Zones.move}. */
    public TaskContext game() {
        return game;
    }

    /** Changes the game. The session shows the change when the next group gets the focus. */
    public void put(Fact fact) {
        game.put(fact);
    }

    public void remove(Fact fact) {
        game.remove(fact);
    }

    /** In {@code apply}: changes the game as the event says, in the same way for every event that the rule matches. */
    @SuppressWarnings("unchecked") // The rule matches only events of this class, and a session serves only a driver.
    public <E extends Event> void carryOut(E event, BiConsumer<TaskContext, E> change) {
        rules.perform(event, (subject, board) -> change.accept((TaskContext) board, (E) subject));
    }

    /** Says something about a subject, for whoever put it to the group. Findings are sorted by rule number. */
    public void find(Object subject, Object value) {
        rules.report(subject, null, value instanceof Event event ? orderOf(event) : 0, value);
    }

    /** In {@code results}: a settled event contains these. */
    public void results(Event event, Event... contained) {
        find(event, new Contained.These(List.of(contained)));
    }

    /** In {@code results}: a settled event does not happen after all, and this does. */
    public void turnsOutAs(Event event, Event other) {
        find(event, new Contained.Instead(other));
    }

    /** Has a player carry out an effect as soon as the present batch is done. */
    public void afterwards(int player, Effect effect) {
        game.later(Resolving.of(Context.ofGame(player), effect));
    }

    /** Has the effect of a static ability carried out as soon as the present batch is done. */
    public void afterwards(Ability ability) {
        game.later(Resolving.of(
                LastingEffects.contextOf(game, ability), ability.behavior().effect()));
    }

    /** In {@code replace}: a rule of the game would carry out this effect on the event. */
    public void amend(Event event, String text, Effect effect) {
        // Each object has an effect of its own, as each permanent with shield counters does (122.1c).
        AbilityId id = new AbilityId(0, rules.rule().name(), event.object().id());
        Context context = Context.of(event.object(), event.player(), id).withCauses(List.of(event));
        find(
                event,
                new ApplicableReplacement(context, "", text, ApplicableReplacement.precedenceOf(effect), effect, 0));
    }

    /**
     * In {@code replace}: the entering permanent's own ability applies, with the X of the spell that it was (107.3m).
     */
    public void asItEnters(ZoneChange move, Ability ability) {
        GameObject becoming = move.becoming();
        // It goes by the id that it still has, so that conditions find how it was cast.
        GameObject source = move.object().withController(becoming.controller()).with(becoming.characteristics());
        Context context = Context.of(source, becoming.controller(), ability.id())
                .withCauses(List.of(move))
                .withX(move.object().basis().xValue());
        Precedence precedence = ((Behavior.AsEnters) ability.behavior()).precedence();
        rules.report(
                move,
                ability,
                ability.source(),
                new ApplicableReplacement(
                        context,
                        ability.keyword(),
                        ability.definition().text(),
                        precedence,
                        ability.behavior().effect(),
                        0));
    }

    /** In {@code layers}: a rule of the game generates a continuous effect. */
    public void continuous(Layering layering, int timestamp, Selector affected, Modification... modifications) {
        rules.report(layering, null, timestamp, ContinuousEffect.ofRule(timestamp, affected, modifications));
    }

    /** Whether an event fits the pattern of a triggered ability or replacement effect that is all data. */
    public boolean matches(Ability ability, Event event) {
        EventPattern pattern = ability.behavior() instanceof Behavior.Triggered triggered
                ? triggered.events()
                : ((Behavior.Replacement) ability.behavior()).events();
        return pattern != null && pattern.matches(event, new Scope(game, LastingEffects.contextOf(game, ability)));
    }

    /** Whether a trigger's intervening "if" is true. */
    public boolean conditionHolds(Trigger trigger) {
        Context context = LastingEffects.contextOf(game, trigger.ability()).withCauses(List.of(trigger.cause()));
        if (trigger.cause().enters()
                && trigger.cause().object().id() == trigger.source().id()) {
            context = context.withX(game.memory(trigger.source().id()).casting().xValue());
        }
        return ((Behavior.Triggered) trigger.ability().behavior()).condition().holds(new Scope(game, context));
    }

    /** In {@code replace}: the ability replaces the event before any replacement effect may be chosen. */
    public void replaceFirst(Ability ability, Event event, Event instead) {
        amendFirst(ability, event, new ApplicableReplacement.Instead(List.of(instead)));
    }

    /** The same, for an effect that is carried out on the event. */
    public void amendFirst(Ability ability, Event event, Effect effect) {
        Context context = LastingEffects.contextOf(game, ability).withCauses(List.of(event));
        rules.report(
                event,
                ability,
                ability.source(),
                new ApplicableReplacement(
                        context, "", ability.definition().text(), Precedence.SELF_REPLACEMENT, effect, 0));
    }

    /** In {@code trigger}: an ability that the rules themselves give to an object, or to none, triggers. */
    public void trigger(GameObject source, int controller, Event cause, AbilityDefinition definition) {
        Ability ability = new Ability(
                new AbilityId(source.id(), rules.rule().name(), 0), controller, source.zone(), definition, 0);
        Behavior.Triggered triggered = (Behavior.Triggered) definition.behavior();
        rules.report(cause, ability, source.id(), new Triggers.Triggering(triggered.effect(), triggered.oneOrMore()));
    }

    /** Whether an object is the source of an ability that has triggered and not yet left the stack. */
    public boolean hasTriggered(GameObject source) {
        return WaitingTriggers.pending(game, context -> context.source().id() == source.id());
    }

    /** Whether counters of this kind give a keyword. The answer never changes, so a condition may ask. */
    public boolean isKeywordCounter(String kind) {
        return game.glossary().counters().contains(kind);
    }

    /** The name of an ability's source, for the reason of a refusal. */
    public String nameOf(Ability ability) {
        return LastingEffects.contextOf(game, ability).source().name();
    }

    static int orderOf(Event event) {
        return event.object().id() == 0 ? event.player() : event.object().id();
    }

    /** Says several things about a subject on behalf of an ability. */
    public void findAll(Object subject, Ability by, List<?> values) {
        values.forEach(value -> rules.report(subject, by, by.source(), value));
    }
}
