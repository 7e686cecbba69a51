package io.github.manarete.internal.game.stack;

import io.github.manarete.fact.Amount;
import io.github.manarete.fact.Entity;
import io.github.manarete.fact.Event;
import io.github.manarete.fact.Filter;
import io.github.manarete.fact.GameObject;
import io.github.manarete.fact.Option;
import io.github.manarete.fact.Question;
import io.github.manarete.fact.Selector;
import io.github.manarete.fact.Zone;
import io.github.manarete.fact.attempt.Way;
import io.github.manarete.fact.event.Cast;
import io.github.manarete.fact.event.Entry;
import io.github.manarete.fact.event.LandPlayed;
import io.github.manarete.fact.event.ZoneChange;
import io.github.manarete.internal.game.change.HiddenReads;
import io.github.manarete.internal.game.engine.Asker;
import io.github.manarete.internal.game.engine.Batch;
import io.github.manarete.internal.game.engine.Imagination;
import io.github.manarete.internal.game.engine.Instruction;
import io.github.manarete.internal.game.engine.Now;
import io.github.manarete.internal.game.engine.Resolution;
import io.github.manarete.internal.game.engine.Reversal;
import io.github.manarete.internal.game.engine.Stickering;
import io.github.manarete.internal.game.engine.Task;
import io.github.manarete.internal.game.layers.These;
import io.github.manarete.internal.game.legal.Plays;
import io.github.manarete.internal.game.legal.StillAllowed;
import io.github.manarete.internal.model.check.Expects;
import io.github.manarete.internal.model.language.EffectNode;
import io.github.manarete.internal.model.language.NounPhrase;
import io.github.manarete.internal.model.language.Printer;
import io.github.manarete.internal.model.records.SavedAs;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;

/**
 * A resolving effect has you cast spells, or lets you (608.2g). Its outcome is the casting of each.
 *
 * @param played what the spell must be like, judged by the face that is cast (601.3e)
 * @param lands whether it says "play", so that a land will do as well (305.2a)
 * @param optional whether it says "may"
 * @param most how many of the cards may be cast
 */
@SavedAs("stack.CastNow")
public record CastNow(
        @Expects(Expects.Sort.CARDS) Selector cards,
        Filter played,
        Way way,
        boolean lands,
        boolean optional,
        Amount most)
        implements Instruction, EffectNode {
    @SavedAs("stack.CastNow.Offer")
    private record Offer(CastNow terms, List<Integer> cards, int left, List<Event> done, boolean secret)
            implements Instruction {
        @Override
        public void perform(Resolution resolution) {
            Map<GameObject, List<Integer>> playable = new LinkedHashMap<>();
            for (GameObject card : left == 0 ? List.<GameObject>of() : resolution.objects(new These(cards))) {
                List<Integer> faces = IntStream.range(
                                0, card.card().definition().faces().size())
                        .filter(face -> terms.possible(resolution, card, face))
                        .boxed()
                        .toList();
                if (!faces.isEmpty()) {
                    playable.put(card, faces);
                }
            }
            Asker asker = resolution.ask(resolution.you());
            List<GameObject> picked = asker.secretIf(secret && left > 0)
                    .pick(
                            Question.Kind.CAST,
                            "card to cast",
                            List.copyOf(playable.keySet()),
                            Option.Thing::new,
                            terms.optional ? 0 : 1,
                            1);
            if (picked.isEmpty()) {
                resolution.update(resolution.context().withOutcome(done));
                return;
            }
            GameObject card = picked.get(0);
            List<Integer> faces = playable.getOrDefault(card, List.of());
            int face = card.card().definition().faces().size() == 1
                    ? 0
                    : asker.pick(
                                    Question.Kind.FACE,
                                    "face to cast",
                                    faces,
                                    each -> new Option.Word(card.card()
                                            .definition()
                                            .faces()
                                            .get(each)
                                            .name()),
                                    1,
                                    1)
                            .get(0);
            Reversal.guarding(resolution.game(), terms.task(resolution, card, face))
                    .forEach(resolution::run);
            resolution.then(new Played(this, card));
        }
    }

    @SavedAs("stack.CastNow.Played")
    private record Played(Offer offer, GameObject card) implements Instruction {
        @Override
        public void perform(Resolution resolution) {
            if (resolution.game().successor(card.id()) == null && !(offer.terms.lands && card.land())) {
                // Its casting was reversed, so the offer stands.
                resolution.then(offer);
                return;
            }
            GameObject now = Objects.requireNonNullElse(resolution.game().successor(card.id()), card);
            List<Event> done = new ArrayList<>(offer.done);
            done.add(now.spell() ? new Cast(resolution.you(), now) : new LandPlayed(resolution.you(), now));
            resolution.then(new Offer(offer.terms, offer.cards, offer.left - 1, done, offer.secret));
        }
    }

    @Override
    public void perform(Resolution resolution) {
        HiddenReads reads = new HiddenReads(resolution);
        List<Integer> ids = cards.select(reads.scope()).stream()
                .filter(reads::exists)
                .map(Entity::id)
                .toList();
        boolean secret = !reads.secretsOf(resolution.you()).isEmpty();
        resolution.then(new Offer(this, ids, resolution.amount(most), List.of(), secret));
    }

    private boolean possible(Resolution resolution, GameObject card, int face) {
        Imagination game = resolution.game();
        GameObject shown = Plays.face(card, face, resolution.you());
        if (card.permanent()
                || card.spell()
                || (way.transformed() && face > 0)
                || !played.test(Stickering.named(resolution.game(), Plays.shaped(shown, way)), resolution.scope())) {
            return false;
        }
        return asLand(shown)
                ? Plays.playingLand(game, resolution.you(), shown, Now.timing(game, resolution.you(), true))
                        .isEmpty()
                : game.canComplete(task(resolution, card, face));
    }

    private boolean asLand(GameObject shown) {
        return lands && shown.land();
    }

    private Task task(Resolution resolution, GameObject card, int face) {
        int player = resolution.you();
        GameObject shown = Plays.face(card, face, player);
        if (asLand(shown)) {
            Entry entry = Entry.under(player);
            return Batch.of(List.of(
                    ZoneChange.of(card, Zone.BATTLEFIELD, ZoneChange.Reason.PLAYED)
                            .with(entry.with(entry.basis().withFace(face))),
                    new LandPlayed(player, card)));
        }
        boolean variable = shown.characteristics().manaCost().variables() > 0;
        return CastSpell.by(
                player, card, face, variable ? way.plus(new StillAllowed(played, resolution.context()).asCost()) : way);
    }

    @Override
    public String describe(Printer printer) {
        NounPhrase playable = printer.noun(cards).only(printer.qualifiers(played));
        String words = "you " + (optional ? "may" : "must") + " now " + (lands ? "play " : "cast ")
                + (!playable.many() && most.equals(new Amount.Fixed(1))
                        ? playable.a()
                        : playable.counted(printer.range(new Amount.Fixed(0), most)))
                + printer.referents().about("that spell", () -> printer.way(way));
        printer.referents().outcome(NounPhrase.several("the cards just " + (lands ? "played" : "cast")));
        return words;
    }
}
