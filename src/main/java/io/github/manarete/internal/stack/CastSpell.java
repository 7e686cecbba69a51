package io.github.manarete.internal.stack;

import io.github.manarete.fact.AbilityDefinition;
import io.github.manarete.fact.AbilityId;
import io.github.manarete.fact.AgendaGroup;
import io.github.manarete.fact.Behavior;
import io.github.manarete.fact.Casting;
import io.github.manarete.fact.Condition;
import io.github.manarete.fact.Context;
import io.github.manarete.fact.Cost;
import io.github.manarete.fact.Effect;
import io.github.manarete.fact.Event;
import io.github.manarete.fact.GameObject;
import io.github.manarete.fact.Mana;
import io.github.manarete.fact.Memory;
import io.github.manarete.fact.Option;
import io.github.manarete.fact.Question;
import io.github.manarete.fact.StackObject;
import io.github.manarete.fact.Zone;
import io.github.manarete.fact.attempt.AdditionalCost;
import io.github.manarete.fact.attempt.Way;
import io.github.manarete.fact.event.Cast;
import io.github.manarete.fact.event.Entry;
import io.github.manarete.fact.event.ZoneChange;
import io.github.manarete.internal.engine.Driver;
import io.github.manarete.internal.engine.IllegalAnswerException;
import io.github.manarete.internal.engine.Instruction;
import io.github.manarete.internal.engine.Resolution;
import io.github.manarete.internal.engine.Resolving;
import io.github.manarete.internal.engine.Task;
import io.github.manarete.internal.legal.Plays;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Casts one face of its source (601.2).
 *
 * @param given the way in which a resolving effect has it cast, or null for a player with priority
 */
public record CastSpell(int face, @Nullable Way given) implements Instruction {
    /** A spell is being announced. Rules of the {@code stack} group find instructions to put before its text. */
    public record Announced(GameObject spell) {}

    private record OnStack(Zone from, Way way, List<AdditionalCost> additionalCosts) implements Instruction {
        @Override
        public void perform(Resolution resolution) {
            Driver driver = resolution.driver();
            GameObject spell = driver.successor(resolution.context().source().id());
            if (spell == null || !spell.spell()) {
                throw new IllegalAnswerException("601.2a", "the card cannot be put onto the stack");
            }
            Casting casting = new Casting(resolution.you(), from, List.of(), 0, Mana.NONE);
            driver.put(
                    Memory.none(spell.id()).with(way.equals(Way.NORMAL) ? casting : casting.plusPaid(way.keyword())));
            resolution.update(Context.of(spell, resolution.you(), new AbilityId(spell.id(), spell.name(), 0)));
            resolution.then(
                    way.onCasting(),
                    new Text(),
                    new ChooseModes(spell.id()),
                    new ChooseCosts(way, additionalCosts),
                    new Finish());
        }
    }

    private record Text() implements Instruction {
        @Override
        public void perform(Resolution resolution) {
            GameObject spell = resolution.source();
            Announced announced = new Announced(spell);
            List<Effect> effects = new ArrayList<>(resolution
                    .driver()
                    .consult(AgendaGroup.STACK, List.of(announced))
                    .values(announced, Effect.class));
            spell.abilities().stream()
                    .map(AbilityDefinition::behavior)
                    .filter(Behavior.Spell.class::isInstance)
                    .forEach(text -> effects.add(text.effect()));
            Announcements.put(
                    resolution.driver(),
                    spell.id(),
                    StackObject.Kind.SPELL,
                    spell.name(),
                    resolution.context(),
                    new Effect.Sequence(effects),
                    Condition.ALWAYS);
        }
    }

    private record ChooseCosts(Way way, List<AdditionalCost> additionalCosts) implements Instruction {
        @Override
        public void perform(Resolution resolution) {
            GameObject spell = resolution.source();
            Cost cost = Objects.requireNonNullElse(
                    way.cost(), Cost.of(spell.characteristics().manaCost()));
            Memory memory = resolution.driver().memory(spell.id());
            for (AdditionalCost additional : way.faceDown() ? List.<AdditionalCost>of() : additionalCosts) {
                int times = resolution
                        .ask(resolution.you())
                        .number(
                                Question.Kind.OPTIONAL_COST,
                                additional.keyword(),
                                additional.least(),
                                additional.most());
                for (; times > 0; times--) {
                    cost = cost.plus(additional.cost());
                    memory = memory.with(memory.casting().plusPaid(additional.keyword()));
                }
            }
            resolution.driver().put(memory);
            resolution.then(new AnnounceCosts(spell.id(), cost, null));
        }
    }

    private record Finish() implements Instruction {
        @Override
        public void perform(Resolution resolution) {
            GameObject spell = resolution.source();
            StackObject object = resolution
                    .driver()
                    .get(StackObject.class, spell.id())
                    .with(resolution.context().withOutcome(List.of()));
            resolution.driver().put(object);
            List<Event> events = new ArrayList<>(List.of(new Cast(resolution.you(), spell)));
            events.addAll(Announcements.targeted(resolution.driver(), object));
            resolution.happen(events);
        }
    }

    @Override
    public void perform(Resolution resolution) {
        GameObject object = resolution.source();
        Plays.Verdict verdict =
                Plays.casting(resolution.driver(), resolution.you(), Plays.face(object, face, resolution.you()), given);
        if (verdict.ways().isEmpty()) {
            throw new IllegalAnswerException(verdict.refusals());
        }
        Way way = resolution
                .ask(resolution.you())
                .pick(
                        Question.Kind.WAY,
                        "way to cast it",
                        verdict.ways(),
                        each -> new Option.Word(each.keyword()),
                        1,
                        1)
                .get(0);
        Entry entry = Entry.under(resolution.you());
        resolution.happen(ZoneChange.of(object, Zone.STACK, ZoneChange.Reason.CAST)
                .with(entry.with(entry.basis().withFace(face).withFaceDown(way.faceDown()))));
        resolution.then(new OnStack(object.zone(), way, verdict.additionalCosts()));
    }

    /** The task of a player casting this face of a card. */
    public static Task by(int player, GameObject card, int face, @Nullable Way given) {
        return Resolving.announcing(Context.of(card, player, AbilityId.NONE), new CastSpell(face, given));
    }
}
