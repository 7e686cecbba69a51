package io.github.manarete.internal.game.cost;

import io.github.manarete.fact.Answer;
import io.github.manarete.fact.Cost;
import io.github.manarete.fact.Event;
import io.github.manarete.fact.GameObject;
import io.github.manarete.fact.Note;
import io.github.manarete.fact.Option;
import io.github.manarete.fact.Question;
import io.github.manarete.fact.Scope;
import io.github.manarete.fact.Zone;
import io.github.manarete.fact.attempt.ActivationAttempt;
import io.github.manarete.fact.event.Tap;
import io.github.manarete.fact.event.ZoneChange;
import io.github.manarete.internal.game.engine.Choice;
import io.github.manarete.internal.game.engine.IllegalAnswerException;
import io.github.manarete.internal.game.engine.Imagination;
import io.github.manarete.internal.game.engine.Instruction;
import io.github.manarete.internal.game.engine.Resolution;
import io.github.manarete.internal.game.layers.These;
import io.github.manarete.internal.model.records.SavedAs;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** The player picks what to tap or exile in place of mana, for each ability that allows it in turn, and then pays. */
@SavedAs("cost.ChooseSubstitutes")
record ChooseSubstitutes(Cost cost, Purpose purpose, ManaDue bill, List<Substitute> open) implements Instruction {
    /** Taps the permanents and exiles the cards, and notes them under the keyword (702.51c). */
    @SavedAs("cost.ChooseSubstitutes.UseUp")
    private record UseUp(String keyword, List<Integer> things) implements Instruction {
        @Override
        public int timesPossible(Scope scope) {
            return Choice.timesAvailable(new These(things), scope, thing -> !scope.board()
                    .status(thing.id())
                    .tapped());
        }

        @Override
        public void perform(Resolution resolution) {
            Note note = new Note.Things(keyword, things);
            resolution.update(resolution.context().with(note));
            if (resolution.source().spell()) {
                resolution
                        .game()
                        .put(resolution.game().memory(resolution.source().id()).with(note));
            }
            resolution.happen(resolution.objects(new These(things)).stream()
                    .<Event>map(thing -> thing.permanent()
                            ? new Tap(thing)
                            : ZoneChange.of(thing, Zone.EXILE, ZoneChange.Reason.EFFECT))
                    .toList());
        }
    }

    @Override
    public void perform(Resolution resolution) {
        if (open.isEmpty() || bill.paid()) {
            resolution.then(new PayMana(cost, purpose, bill.relaxed(cost)));
            return;
        }
        Substitute substitute = open.get(0);
        List<GameObject> candidates = candidates(substitute, resolution);
        int most = Math.min(Math.min(candidates.size(), bill.most()), resolution.amount(substitute.most()));
        List<Integer> used = most == 0 ? List.of() : suggested(resolution, candidates, most);
        if (most > 0) {
            Question question = resolution
                    .ask(resolution.you())
                    .question(
                            Question.Kind.CHOOSE,
                            substitute.keyword(),
                            candidates.stream().map(Option.Thing::new).toList(),
                            0,
                            most);
            used = ((Answer.Picks) resolution.game().ask(question.suggesting(new Answer.Picks(used)))).places();
        }
        List<GameObject> things = used.stream().sorted().map(candidates::get).toList();
        ManaDue left = bill;
        for (GameObject thing : things) {
            left = left.less(thing, substitute.types(thing));
        }
        if (left.readings().isEmpty()) {
            throw new IllegalAnswerException("601.2h", "not all of those can stand for mana in " + bill.cost());
        }
        Cost paid = things.isEmpty()
                ? cost
                : CostPart.alone(new UseUp(
                                substitute.keyword(),
                                things.stream().map(GameObject::id).toList()))
                        .plus(cost);
        resolution.then(new ChooseSubstitutes(paid, purpose, left, open.subList(1, open.size())));
    }

    private List<GameObject> candidates(Substitute substitute, Resolution resolution) {
        return substitute.candidates(resolution.scope(), cost).stream()
                .filter(thing -> !bill.reserved().contains(thing.id()))
                .toList();
    }

    /**
     * The places of those that a payment needs which uses mana first. If there is no payment at all, nothing is asked.
     */
    private List<Integer> suggested(Resolution resolution, List<GameObject> candidates, int most) {
        Imagination game = resolution.game();
        List<ManaSource> sources = new ArrayList<>(
                new ManaSources(game, resolution.you(), purpose, cost, bill.reserved()).forPaying(bill));
        Set<Integer> seen = new HashSet<>();
        for (Substitute substitute : open) {
            candidates(substitute, resolution).stream()
                    .filter(thing -> seen.add(thing.id()))
                    .forEach(thing -> add(sources, Yield.standingIn(resolution.you(), thing, substitute.types(thing))));
        }
        List<PaymentSearch.Use> uses = PaymentSearch.find(
                bill.relaxed(cost).readings(),
                sources,
                purpose.usable(game.pool(resolution.you()).units(), game));
        if (uses == null) {
            throw bill.unpayable();
        }
        return uses.stream()
                .map(PaymentSearch.Use::way)
                .filter(Yield::standsIn)
                .map(way -> candidates.indexOf(way.ability().object()))
                .filter(place -> place >= 0)
                .sorted()
                .limit(most)
                .toList();
    }

    /** A permanent is tapped for mana or in place of mana, not both. */
    private static void add(List<ManaSource> sources, List<Yield> standIns) {
        int thing = standIns.get(0).ability().object().id();
        for (int place = 0; place < sources.size(); place++) {
            ManaSource source = sources.get(place);
            ActivationAttempt first = source.yields().get(0).ability();
            if (first.object().id() == thing && first.cost().tap()) {
                sources.set(
                        place,
                        new ManaSource(
                                source.number(),
                                Stream.concat(source.yields().stream(), standIns.stream())
                                        .toList()));
                return;
            }
        }
        sources.add(new ManaSource(sources.size(), standIns));
    }
}
