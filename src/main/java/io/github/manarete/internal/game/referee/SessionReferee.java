package io.github.manarete.internal.game.referee;

import io.github.manarete.effect.Abilities;
import io.github.manarete.effect.CardBuilder;
import io.github.manarete.effect.Referee;
import io.github.manarete.fact.Ability;
import io.github.manarete.fact.AbilityDefinition;
import io.github.manarete.fact.AbilityId;
import io.github.manarete.fact.AgendaGroup;
import io.github.manarete.fact.Amount;
import io.github.manarete.fact.Behavior;
import io.github.manarete.fact.Board;
import io.github.manarete.fact.CardDefinition;
import io.github.manarete.fact.CardType;
import io.github.manarete.fact.Characteristics;
import io.github.manarete.fact.Context;
import io.github.manarete.fact.Cost;
import io.github.manarete.fact.Effect;
import io.github.manarete.fact.Event;
import io.github.manarete.fact.KeywordValues;
import io.github.manarete.fact.ManaCost;
import io.github.manarete.fact.Player;
import io.github.manarete.fact.Refusal;
import io.github.manarete.fact.Scope;
import io.github.manarete.fact.Trigger;
import io.github.manarete.fact.Zone;
import io.github.manarete.fact.attempt.AdditionalCost;
import io.github.manarete.fact.attempt.HandSize;
import io.github.manarete.fact.attempt.ManaLost;
import io.github.manarete.fact.attempt.ModeAttempt;
import io.github.manarete.fact.attempt.OpeningHand;
import io.github.manarete.fact.attempt.Play;
import io.github.manarete.fact.attempt.StartingLife;
import io.github.manarete.fact.attempt.StateBasedCheck;
import io.github.manarete.fact.attempt.StepBeginning;
import io.github.manarete.fact.attempt.StepEnding;
import io.github.manarete.fact.attempt.TotalCost;
import io.github.manarete.fact.attempt.Way;
import io.github.manarete.fact.event.Draw;
import io.github.manarete.fact.event.GameState;
import io.github.manarete.internal.drools.consult.RuleSession;
import io.github.manarete.internal.game.cost.TotalCosts;
import io.github.manarete.internal.game.engine.ApplicableReplacement;
import io.github.manarete.internal.game.engine.Happen;
import io.github.manarete.internal.game.engine.LastingEffects;
import io.github.manarete.internal.game.engine.Performance;
import io.github.manarete.internal.game.engine.SetValue;
import io.github.manarete.internal.game.engine.Triggers;
import io.github.manarete.internal.game.legal.Plays;
import io.github.manarete.internal.game.stack.ResolveTop;
import io.github.manarete.internal.game.turn.Opening;
import io.github.manarete.internal.model.check.Checks;
import io.github.manarete.internal.model.check.Fault;
import io.github.manarete.internal.model.state.DefinedLine;
import io.github.manarete.internal.model.state.TermDefinition;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The global {@code game}: turns what rules say into findings. */
public final class SessionReferee implements Referee {
    private static final int MOST_AT_THE_START = 1_000;

    private final Board game;
    private final RuleSession rules;
    private final Definitions defined;

    public SessionReferee(Board game, RuleSession rules, Definitions defined) {
        this.game = game;
        this.rules = rules;
        this.defined = defined;
    }

    @Override
    public void define(CardBuilder card) {
        requireGroup("define", AgendaGroup.CARDS);
        defined.card(card.build());
    }

    @Override
    public void defineLine(String key, AbilityDefinition... abilities) {
        defineLine(key, "", abilities);
    }

    @Override
    public void defineLine(String key, String checksum, AbilityDefinition... abilities) {
        requireGroup("defineLine", AgendaGroup.CARDS);
        defined.line(DefinedLine.of(key, checksum, abilities));
    }

    @Override
    public void defineKeyword(String name, AbilityDefinition... abilities) {
        requireGroup("defineKeyword", AgendaGroup.CARDS);
        defined.keyword(name, List.of(abilities));
    }

    @Override
    public void defineKeyword(String name, String rulesText) {
        defineTerm("defineKeyword", new TermDefinition.KeywordByText(name, rulesText));
    }

    @Override
    public void defineKeyword(String name, Function<KeywordValues, List<AbilityDefinition>> abilities) {
        defineTerm("defineKeyword", new TermDefinition.Keyword(name, abilities));
    }

    @Override
    public void defineKeywordAction(String name, String rulesText) {
        defineTerm("defineKeywordAction", new TermDefinition.ActionByText(name, rulesText));
    }

    @Override
    public void defineKeywordAction(String name, Effect... effects) {
        defineTerm("defineKeywordAction", new TermDefinition.Action(name, values -> Effect.of(effects)));
    }

    @Override
    public void defineKeywordAction(String name, Function<KeywordValues, Effect> effect) {
        defineTerm("defineKeywordAction", new TermDefinition.Action(name, effect));
    }

    @Override
    public void defineAbilityWord(String name) {
        defineTerm("defineAbilityWord", new TermDefinition.AbilityWord(name));
    }

    @Override
    public void defineSubtype(CardType type, String name) {
        defineTerm("defineSubtype", new TermDefinition.Subtype(type, name, ""));
    }

    @Override
    public void defineSubtype(CardType type, String name, String plural) {
        defineTerm("defineSubtype", new TermDefinition.Subtype(type, name, plural));
    }

    @Override
    public void defineCounter(String kind) {
        defineTerm("defineCounter", new TermDefinition.Counter(kind));
    }

    @Override
    public void defineToken(String name, String description, String rulesText) {
        defineTerm("defineToken", new TermDefinition.Token(name, description, rulesText, List.of()));
    }

    @Override
    public void defineToken(String name, String description, AbilityDefinition... abilities) {
        defineTerm("defineToken", new TermDefinition.Token(name, description, "", List.of(abilities)));
    }

    private void defineTerm(String method, TermDefinition term) {
        requireGroup(method, AgendaGroup.CARDS);
        defined.term(term);
    }

    @Override
    public void defineKeywordCounter(String keyword) {
        requireGroup("defineKeywordCounter", AgendaGroup.CARDS);
        defined.keywordCounter(keyword);
    }

    @Override
    public void defineDungeon(String name, AbilityDefinition... abilities) {
        requireGroup("defineDungeon", AgendaGroup.CARDS);
        List<AbilityDefinition> keyed = IntStream.range(0, abilities.length)
                .mapToObj(index ->
                        abilities[index].withKey(name + "/" + (index + 1)).in(Zone.COMMAND))
                .toList();
        defined.dungeon(CardDefinition.of(Characteristics.NONE.withName(name).withAbilities(keyed)));
    }

    @Override
    public void replace(@Nullable Ability ability, Event event, Event... instead) {
        amend(ability, event, new ApplicableReplacement.Instead(List.of(instead)));
    }

    @Override
    public void replace(@Nullable Ability ability, Event event, Effect first, Effect... more) {
        amend(ability, event, Abilities.dropTheEvent(), first, Effect.of(more));
    }

    @Override
    public void amend(@Nullable Ability by, Event event, Effect... effects) {
        Ability ability = by != null
                ? by
                : ofTheGame(event.player(), Abilities.byRule(rules.rule().name()));
        check(ability, Effect.of(effects), event, false);
        Context context = LastingEffects.contextOf(game, ability).withCauses(List.of(event));
        ApplicableReplacement offer = new ApplicableReplacement(
                context,
                ability.keyword(),
                ability.definition().text(),
                ApplicableReplacement.precedenceOf(Effect.of(effects)),
                Effect.of(effects),
                ability.lastingEffect());
        report("replace", AgendaGroup.REPLACE, event, ability, offer);
    }

    @Override
    public void trigger(@Nullable Ability by, Event cause, Effect... effects) {
        if (by == null && effects.length == 0) {
            throw new IllegalArgumentException(
                    "a trigger with no ability needs effects. Write game.trigger(null, $event, ...)");
        }
        Ability ability = by != null
                ? by
                : ofTheGame(cause.player(), Abilities.triggered(rules.rule().name(), effects));
        Effect effect = effects.length == 0 ? ability.behavior().effect() : Effect.of(effects);
        if (effects.length > 0) {
            check(ability, effect, cause, true);
        }
        boolean oneOrMore = ability.behavior() instanceof Behavior.Triggered triggered && triggered.oneOrMore();
        report("trigger", AgendaGroup.TRIGGER, cause, ability, new Triggers.Triggering(effect, oneOrMore));
    }

    @Override
    public void triggerAgain(Trigger trigger, @Nullable Ability because) {
        report("triggerAgain", AgendaGroup.MULTIPLY, trigger, because, Triggers.Verdict.AGAIN);
    }

    @Override
    public void suppress(Trigger trigger, @Nullable Ability because) {
        report("suppress", AgendaGroup.MULTIPLY, trigger, because, Triggers.Verdict.SUPPRESSED);
    }

    @Override
    public void permit(Play play, @Nullable Ability because) {
        report("permit", AgendaGroup.PERMIT, play, because, Plays.Grant.FROM_HERE);
    }

    @Override
    public void permit(Play play, Way way, @Nullable Ability because) {
        report("permit", AgendaGroup.PERMIT, play, because, new Plays.Offered(way, true));
    }

    @Override
    public void offer(Play play, Way way, @Nullable Ability because) {
        report("offer", AgendaGroup.PERMIT, play, because, new Plays.Offered(way, false));
    }

    @Override
    public void offer(Play play, AdditionalCost cost, @Nullable Ability because) {
        report("offer", AgendaGroup.PERMIT, play, because, cost);
    }

    @Override
    public void permitAsThoughFlash(Play play, @Nullable Ability because) {
        report("permitAsThoughFlash", AgendaGroup.PERMIT, play, because, Plays.Grant.AS_THOUGH_FLASH);
    }

    @Override
    public void permitAdditionalLand(Play play, @Nullable Ability because) {
        report("permitAdditionalLand", AgendaGroup.PERMIT, play, because, Plays.Grant.ADDITIONAL_LAND);
    }

    @Override
    public void forbid(Object attemptOrEvent, String reason) {
        boolean ofStack = attemptOrEvent instanceof ModeAttempt || attemptOrEvent instanceof ResolveTop.Top;
        requireGroup(
                "forbid",
                attemptOrEvent instanceof Event
                        ? AgendaGroup.REPLACE
                        : ofStack ? AgendaGroup.STACK : AgendaGroup.FORBID);
        rules.report(attemptOrEvent, null, 0, new Refusal(rules.rule().cr(), reason));
    }

    @Override
    public void raiseCost(TotalCost cost, @Nullable Ability because, Amount generic) {
        raiseCost(cost, because, Cost.of(ManaCost.generic(Math.max(0, generic.value(scope(because, cost.player()))))));
    }

    @Override
    public void raiseCost(TotalCost cost, @Nullable Ability because, Cost more) {
        report("raiseCost", AgendaGroup.COSTS, cost, because, more);
    }

    @Override
    public void reduceCost(TotalCost cost, @Nullable Ability because, Amount generic) {
        reduceCost(cost, because, ManaCost.generic(Math.max(0, generic.value(scope(because, cost.player())))));
    }

    @Override
    public void reduceCost(TotalCost cost, @Nullable Ability because, ManaCost less) {
        report("reduceCost", AgendaGroup.COSTS, cost, because, new TotalCosts.Reduction(less));
    }

    @Override
    public void perform(Object occasion, Event... events) {
        requireOccasion(occasion);
        if (occasion instanceof StateBasedCheck) {
            for (Event event : events) {
                rules.report(occasion, null, Mechanics.orderOf(event), event);
            }
        } else {
            // Cards are drawn one at a time (121.2).
            Effect effect = Stream.of(events).anyMatch(Draw.class::isInstance)
                    ? Effect.of(Stream.of(events).map(Happen::new).toArray(Effect[]::new))
                    : new Happen(List.of(events));
            performAs(occasion, game.turn().active(), effect);
        }
    }

    @Override
    public void perform(Object occasion, int player, Effect... effects) {
        requireOccasion(occasion);
        if (!rules.rule().builtIn()) {
            if (game.find(Player.class, player) == null) {
                throw new IllegalArgumentException("there is no player with the id " + player);
            }
            Event cause = occasion instanceof Event event ? event : new GameState();
            check(ofTheGame(player, Abilities.byRule("")), Effect.of(effects), cause, false);
        }
        performAs(occasion, player, Effect.of(effects));
    }

    private void performAs(Object occasion, int player, Effect effect) {
        Context context =
                Context.ofGame(player).withCauses(occasion instanceof Event event ? List.of(event) : List.of());
        boolean asUsual = occasion instanceof StepBeginning step && step.active() == player;
        rules.report(occasion, null, rules.nextInConsequence(), asUsual ? effect : new Performance(context, effect));
    }

    /** A consequence has called {@code insert} with an event, having matched these subjects. */
    public void inserted(Event event, List<?> matched) {
        Object occasion = matched.stream()
                .filter(subject -> inGroup(groupOf(subject)))
                .findFirst()
                .orElseThrow(() -> new IllegalStateException("the " + event.kind() + " that it inserts has no moment at"
                        + " which to happen. " + whereToPerform()));
        perform(occasion, event);
    }

    private void requireOccasion(Object occasion) {
        AgendaGroup group = groupOf(occasion);
        if (group == null) {
            throw new IllegalArgumentException("game.perform first takes the moment at which things happen, and not a "
                    + occasion.getClass().getSimpleName() + ". " + whereToPerform());
        }
        requireGroup("perform", group);
    }

    private static @Nullable AgendaGroup groupOf(Object occasion) {
        if (occasion instanceof StateBasedCheck) {
            return AgendaGroup.STATE_BASED;
        }
        if (occasion instanceof StepBeginning || occasion instanceof StepEnding || occasion instanceof ManaLost) {
            return AgendaGroup.TURN;
        }
        return occasion instanceof Event && !(occasion instanceof GameState) ? AgendaGroup.TRIGGER : null;
    }

    private String whereToPerform() {
        return switch (rules.rule().group()) {
            case "state-based" -> "Match $check : StateBasedCheck(), and write game.perform($check, ...)";
            case "turn" -> "Match $step : StepBeginning(...) or StepEnding(...), and write game.perform($step, ...)";
            case "trigger" -> "Match the event that it follows, or use ruleflow-group \"state-based\" for a state";
            case "replace" -> "Write game.replace(null, $event, ...), with $event again if that is still to happen";
            default -> "Move it to a rule in ruleflow-group \"trigger\", \"turn\" or \"state-based\"";
        };
    }

    @Override
    public void setStartingLife(StartingLife start, int life) {
        requireRange("a starting life total", life, 1, Integer.MAX_VALUE);
        report("setStartingLife", AgendaGroup.TURN, start, null, new SetValue(life));
    }

    @Override
    public void setOpeningHandSize(OpeningHand hand, int cards) {
        requireRange("the size of an opening hand", cards, 0, MOST_AT_THE_START);
        report("setOpeningHandSize", AgendaGroup.TURN, hand, null, new SetValue(cards));
    }

    @Override
    public void grantFreeMulligans(OpeningHand hand, int count) {
        requireRange("a number of free mulligans", count, 0, MOST_AT_THE_START);
        report("grantFreeMulligans", AgendaGroup.TURN, hand, null, new Opening.FreeMulligans(count));
    }

    @Override
    public void setMaximumHandSize(HandSize size, int cards) {
        requireRange("a maximum hand size", cards, 0, Integer.MAX_VALUE);
        report("setMaximumHandSize", AgendaGroup.TURN, size, null, new SetValue(cards));
    }

    private static void requireRange(String what, int value, int least, int most) {
        if (value < least || value > most) {
            throw new IllegalArgumentException(
                    what + " is at " + (value < least ? "least " + least : "most " + most) + ", not " + value);
        }
    }

    @Override
    public Scope scope(@Nullable Ability ability) {
        return scope(ability, 0);
    }

    private Scope scope(@Nullable Ability ability, int player) {
        return new Scope(
                game, ability == null ? Context.ofGame(orActive(player)) : LastingEffects.contextOf(game, ability));
    }

    /** The ability with no source that the rule which is firing stands for. */
    private Ability ofTheGame(int player, AbilityDefinition definition) {
        return new Ability(new AbilityId(0, rules.rule().name(), 0), orActive(player), Zone.NOWHERE, definition, 0);
    }

    private int orActive(int player) {
        return player == 0 ? game.turn().active() : player;
    }

    /** A user's rule may not give an effect that cannot be meant. One of a lasting effect has what that inherited. */
    private void check(Ability ability, Effect effect, Event cause, boolean onStack) {
        if (rules.rule().builtIn()) {
            return;
        }
        for (Fault fault : Checks.of(effect, cause, onStack)) {
            boolean inherited = ability.lastingEffect() != 0 && fault.kind() == Fault.Kind.UNDECLARED_TARGET;
            if (fault.kind().certain() && !inherited) {
                throw new IllegalArgumentException(
                        fault.message() + ". " + fault.kind().advice());
            }
        }
    }

    private void report(String method, AgendaGroup group, Object subject, @Nullable Ability by, Object value) {
        requireGroup(method, group);
        rules.report(subject, by, by == null ? 0 : by.source(), value);
    }

    private boolean inGroup(@Nullable AgendaGroup group) {
        return group != null && rules.rule().group().equals(group.drlName());
    }

    private void requireGroup(String method, AgendaGroup group) {
        if (!inGroup(group)) {
            throw new IllegalStateException(
                    "this game." + method + " belongs in ruleflow-group \"" + group.drlName() + "\"");
        }
    }
}
