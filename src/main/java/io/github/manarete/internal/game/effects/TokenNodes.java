package io.github.manarete.internal.game.effects;

import io.github.manarete.fact.AbilityDefinition;
import io.github.manarete.fact.Amount;
import io.github.manarete.fact.Card;
import io.github.manarete.fact.CardDefinition;
import io.github.manarete.fact.Characteristics;
import io.github.manarete.fact.Effect;
import io.github.manarete.fact.GameObject;
import io.github.manarete.fact.Modification;
import io.github.manarete.fact.Player;
import io.github.manarete.fact.Selector;
import io.github.manarete.fact.Zone;
import io.github.manarete.fact.event.CreateTokens;
import io.github.manarete.internal.drools.consult.RuleFailure;
import io.github.manarete.internal.game.engine.Instruction;
import io.github.manarete.internal.game.engine.Resolution;
import io.github.manarete.internal.game.engine.Scalable;
import io.github.manarete.internal.game.stack.CopiableValues;
import io.github.manarete.internal.model.check.Expects;
import io.github.manarete.internal.model.language.EffectNode;
import io.github.manarete.internal.model.language.English;
import io.github.manarete.internal.model.language.NounPhrase;
import io.github.manarete.internal.model.language.Printer;
import io.github.manarete.internal.model.records.SavedAs;
import io.github.manarete.internal.model.state.TokenReferences;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Creating tokens and emblems. */
public final class TokenNodes {
    @SavedAs("effect.Planeswalkers.GetEmblem")
    public record GetEmblem(@Expects(Expects.Sort.PLAYERS) Selector players, List<AbilityDefinition> abilities)
            implements Instruction, EffectNode {
        @Override
        public void perform(Resolution resolution) {
            // An emblem has no name (114.3), but scenarios and traces need something to call it.
            String name = resolution.source().name() + " Emblem";
            List<AbilityDefinition> keyed = IntStream.range(0, abilities.size())
                    .mapToObj(index -> abilities
                            .get(index)
                            .withKey(name + "/" + (index + 1))
                            .in(Zone.COMMAND))
                    .toList();
            CardDefinition emblem =
                    CardDefinition.of(Characteristics.NONE.withName(name).withAbilities(keyed));
            for (Player player : resolution.players(players)) {
                int id = resolution.game().newId();
                resolution
                        .game()
                        .put(GameObject.of(
                                id, new Card(id, emblem, player.id(), Card.Kind.EMBLEM, false), Zone.COMMAND));
            }
        }

        @Override
        public String describe(Printer printer) {
            return printer.does(players, "get an emblem with ")
                    + English.and(abilities.stream()
                            .map(ability -> printer.quoted(ability, "emblem"))
                            .toList());
        }
    }

    @SavedAs("effect.Tokens.Create")
    public record Create(
            @Expects(Expects.Sort.PLAYERS) Selector who,
            Amount count,
            CardDefinition token,
            List<EnteringNodes.Amending> details,
            List<Modification> size)
            implements Instruction, Scalable, EffectNode {
        @Override
        public Effect scaled(Amount times) {
            return new Create(who, ArithmeticNodes.product(count, times), token, details, size);
        }

        @Override
        public void perform(Resolution resolution) {
            resolution.happen(events(resolution));
        }

        /** A rule that fires in a game may name a token that was not checked when the rules were loaded. */
        private CardDefinition meant(Resolution resolution) {
            try {
                return TokenReferences.resolve(
                        token, resolution.game().glossary().terms());
            } catch (TokenReferences.Unknown e) {
                throw new RuleFailure(e.getMessage() + ". " + e.hint(), e);
            }
        }

        List<CreateTokens> events(Resolution resolution) {
            CardDefinition meant = meant(resolution);
            CardDefinition sized = size.isEmpty()
                    ? meant
                    : CardDefinition.of(CopiableValues.of(meant.faces().get(0), size, resolution.scope()));
            return resolution.players(who).stream()
                    .map(player -> new CreateTokens(
                            player.id(),
                            sized,
                            resolution.amount(count),
                            EnteringNodes.entry(player.id(), details, resolution.scope())))
                    .toList();
        }

        @Override
        public String describe(Printer printer) {
            boolean one = count.equals(new Amount.Fixed(1));
            String faces = token.faces().stream()
                    .map(face -> printer.object(face, ""))
                    .collect(Collectors.joining(", whose other face is "));
            String words = printer.does(who, "create ")
                    + printer.count(count, "token")
                    + (one ? ", " : ", each ")
                    + faces
                    + printer.except(size)
                    + EnteringNodes.manners(details, printer);
            printer.referents()
                    .outcome(new NounPhrase.Definite(
                            one ? "the token just created" : "the tokens just created", !one, false));
            return words;
        }
    }

    @SavedAs("effect.Tokens.Together")
    public record Together(List<Create> creations) implements Instruction, EffectNode {
        @Override
        public void perform(Resolution resolution) {
            resolution.happen(creations.stream()
                    .flatMap(creation -> creation.events(resolution).stream())
                    .toList());
        }

        @Override
        public String describe(Printer printer) {
            String words = English.block(
                    "all at the same time",
                    English.lines(creations.stream().map(printer::effect).toArray(String[]::new)));
            printer.referents().outcome(NounPhrase.several("the tokens just created"));
            return words;
        }
    }

    private TokenNodes() {}
}
