package io.github.manarete.effect;

import io.github.manarete.fact.Condition;
import io.github.manarete.fact.Effect;
import io.github.manarete.fact.Entity;
import io.github.manarete.fact.Filter;
import io.github.manarete.fact.GameObject;
import io.github.manarete.fact.Mana;
import io.github.manarete.fact.ManaType;
import io.github.manarete.fact.Option;
import io.github.manarete.fact.Question;
import io.github.manarete.fact.Scope;
import io.github.manarete.fact.event.AddMana;
import io.github.manarete.internal.engine.Asker;
import io.github.manarete.internal.engine.Instruction;
import io.github.manarete.internal.engine.Resolution;
import io.github.manarete.internal.names.SavedAs;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;

/** How replacement effects change mana as it is produced (106.12b), and tests of what is or could be produced. */
public final class ManaReplacing {
    @SavedAs("effect.ManaReplacing.Becomes")
    private record Becomes(ManaEffects.Types types, List<ManaType> replaced, boolean justOne) implements Instruction {
        @Override
        public void perform(Resolution resolution) {
            if (resolution.proposed().orElse(null) instanceof AddMana event) {
                Mana kept = ManaType.ALL.stream()
                        .filter(type -> !replaced.contains(type))
                        .map(type -> Mana.of(type, event.mana().count(type)))
                        .reduce(Mana.NONE, Mana::plus);
                int amount = justOne ? 1 : event.amount() - kept.total();
                List<Mana> options = types.in(resolution.scope()).stream()
                        .map(type -> kept.plus(Mana.of(type, amount)))
                        .distinct()
                        .toList();
                if (!options.isEmpty()) {
                    Mana mana = options.size() == 1
                            ? options.get(0)
                            : new Asker(resolution.driver(), event.player(), resolution.source(), false)
                                    .pickForMana(
                                            Question.Kind.MANA, "mana to produce instead", options, Option.OfMana::new);
                    resolution.replaceWith(List.of(event.producing(mana)));
                }
            }
        }
    }

    @SavedAs("effect.ManaReplacing.Multiplied")
    private record Multiplied(int factor) implements Instruction {
        @Override
        public void perform(Resolution resolution) {
            if (resolution.proposed().orElse(null) instanceof AddMana event) {
                resolution.replaceWith(List.of(event.producing(event.mana().times(factor))));
            }
        }
    }

    @SavedAs("effect.ManaReplacing.ByLandType")
    private record ByLandType(List<String> lands, List<ManaType> types) implements ManaEffects.Types {
        @Override
        public List<ManaType> in(Scope scope) {
            GameObject land = scope.context().causes().get(0).object();
            return IntStream.range(0, lands.size())
                    .filter(place -> land.is(lands.get(place)))
                    .mapToObj(types::get)
                    .distinct()
                    .sorted()
                    .toList();
        }
    }

    @SavedAs("effect.ManaReplacing.Could")
    private record Could(ManaEffects.Types types) implements Filter {
        @Override
        public boolean test(Entity entity, Scope scope) {
            return !Collections.disjoint(scope.board().couldProduce(entity.id()), types.in(scope));
        }
    }

    @SavedAs("effect.ManaReplacing.Produced")
    private record Produced(ManaEffects.Types types) implements Condition {
        @Override
        public boolean holds(Scope scope) {
            return !Collections.disjoint(ManaEffects.anyTypeProduced().in(scope), types.in(scope));
        }
    }

    private ManaReplacing() {}

    /** The mana of the replaced types becomes that of one of these types: as much of it, or just one. */
    public static Effect manaBecomes(ManaEffects.Types types, List<ManaType> replaced, boolean justOne) {
        return new Becomes(types, List.copyOf(replaced), justOne);
    }

    public static Effect manaMultiplied(int factor) {
        return new Multiplied(factor);
    }

    /** For each of these land types that the tapped land has, the type of mana in the same place. */
    public static ManaEffects.Types byLandType(List<String> lands, List<ManaType> types) {
        return new ByLandType(List.copyOf(lands), List.copyOf(types));
    }

    /** A permanent that could produce any of these types (106.7). */
    public static Filter couldProduce(ManaEffects.Types types) {
        return new Could(types);
    }

    /** Whether any of these types is among the mana that triggered the ability. */
    public static Condition producedAny(ManaEffects.Types types) {
        return new Produced(types);
    }
}
