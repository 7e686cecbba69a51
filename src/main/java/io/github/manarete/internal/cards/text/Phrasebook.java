package io.github.manarete.internal.cards.text;

import io.github.manarete.fact.AbilityDefinition;
import io.github.manarete.fact.Effect;
import io.github.manarete.internal.cards.text.abilities.ActivatedPhrases;
import io.github.manarete.internal.cards.text.abilities.CastingKeywordPhrases;
import io.github.manarete.internal.cards.text.abilities.CombatProperties;
import io.github.manarete.internal.cards.text.abilities.CommanderPhrases;
import io.github.manarete.internal.cards.text.abilities.ComponentPhrases;
import io.github.manarete.internal.cards.text.abilities.CostStatics;
import io.github.manarete.internal.cards.text.abilities.CrewPhrases;
import io.github.manarete.internal.cards.text.abilities.EnteringPhrases;
import io.github.manarete.internal.cards.text.abilities.KeywordPhrases;
import io.github.manarete.internal.cards.text.abilities.LayoutPhrases;
import io.github.manarete.internal.cards.text.abilities.ManaReplacements;
import io.github.manarete.internal.cards.text.abilities.MultiplyingPhrases;
import io.github.manarete.internal.cards.text.abilities.ObjectEvents;
import io.github.manarete.internal.cards.text.abilities.PaymentPhrases;
import io.github.manarete.internal.cards.text.abilities.PlayerEvents;
import io.github.manarete.internal.cards.text.abilities.Properties;
import io.github.manarete.internal.cards.text.abilities.ReplacementPhrases;
import io.github.manarete.internal.cards.text.abilities.SpellText;
import io.github.manarete.internal.cards.text.abilities.StaticPhrases;
import io.github.manarete.internal.cards.text.abilities.TriggerPhrases;
import io.github.manarete.internal.cards.text.abilities.ValuedKeywordPhrases;
import io.github.manarete.internal.cards.text.instructions.ChoicePhrases;
import io.github.manarete.internal.cards.text.instructions.CopyPhrases;
import io.github.manarete.internal.cards.text.instructions.CostPhrases;
import io.github.manarete.internal.cards.text.instructions.DamagePhrases;
import io.github.manarete.internal.cards.text.instructions.DefinedActionPhrases;
import io.github.manarete.internal.cards.text.instructions.Delays;
import io.github.manarete.internal.cards.text.instructions.Destinations;
import io.github.manarete.internal.cards.text.instructions.DungeonPhrases;
import io.github.manarete.internal.cards.text.instructions.KeywordActionPhrases;
import io.github.manarete.internal.cards.text.instructions.LibraryPhrases;
import io.github.manarete.internal.cards.text.instructions.ManaPhrases;
import io.github.manarete.internal.cards.text.instructions.NextSpellPhrases;
import io.github.manarete.internal.cards.text.instructions.PermanentPhrases;
import io.github.manarete.internal.cards.text.instructions.PlayingPhrases;
import io.github.manarete.internal.cards.text.instructions.PreventionPhrases;
import io.github.manarete.internal.cards.text.instructions.Sentences;
import io.github.manarete.internal.cards.text.instructions.TokenPhrases;
import io.github.manarete.internal.cards.text.instructions.VotingPhrases;
import io.github.manarete.internal.cards.text.instructions.ZonePhrases;
import io.github.manarete.internal.cards.text.parse.FirstWords;
import io.github.manarete.internal.cards.text.parse.Grammar;
import io.github.manarete.internal.cards.text.parse.Phrase;
import io.github.manarete.internal.cards.text.terms.Adjectives;
import io.github.manarete.internal.cards.text.terms.AmountPhrases;
import io.github.manarete.internal.cards.text.terms.CombatTerms;
import io.github.manarete.internal.cards.text.terms.Comparisons;
import io.github.manarete.internal.cards.text.terms.ConditionPhrases;
import io.github.manarete.internal.cards.text.terms.Descriptions;
import io.github.manarete.internal.cards.text.terms.Lexicon;
import io.github.manarete.internal.cards.text.terms.PlayerPhrases;
import io.github.manarete.internal.cards.text.terms.Qualifiers;
import io.github.manarete.internal.cards.text.terms.References;
import io.github.manarete.internal.cards.text.terms.TargetPhrases;
import java.util.List;
import java.util.function.Consumer;

/** The whole grammar, by the two phrases that a paragraph can be. It never changes once it is built. */
record Phrasebook(Phrase<List<AbilityDefinition>> line, Phrase<Effect> spell) {
    /** Their order does not matter. */
    static final List<Consumer<Grammar>> FAMILIES = List.of(
            Lexicon::define,
            Descriptions::define,
            Adjectives::define,
            Qualifiers::define,
            References::define,
            TargetPhrases::define,
            PlayerPhrases::define,
            AmountPhrases::define,
            ConditionPhrases::define,
            CombatTerms::define,
            Sentences::define,
            Delays::define,
            CostPhrases::define,
            Destinations::define,
            ZonePhrases::define,
            LibraryPhrases::define,
            DamagePhrases::define,
            PermanentPhrases::define,
            ManaPhrases::define,
            TokenPhrases::define,
            ChoicePhrases::define,
            KeywordActionPhrases::define,
            DefinedActionPhrases::define,
            DungeonPhrases::define,
            PlayingPhrases::define,
            PreventionPhrases::define,
            KeywordPhrases::define,
            ValuedKeywordPhrases::define,
            CastingKeywordPhrases::define,
            ComponentPhrases::define,
            Properties::define,
            CombatProperties::define,
            CrewPhrases::define,
            CopyPhrases::define,
            CostStatics::define,
            PaymentPhrases::define,
            EnteringPhrases::define,
            ReplacementPhrases::define,
            StaticPhrases::define,
            TriggerPhrases::define,
            ObjectEvents::define,
            PlayerEvents::define,
            ActivatedPhrases::define,
            LayoutPhrases::define,
            MultiplyingPhrases::define,
            ManaReplacements::define,
            Comparisons::define,
            CommanderPhrases::define,
            VotingPhrases::define,
            NextSpellPhrases::define);

    /** Built when the first card is compiled. */
    private static final class Standard {
        static final Phrasebook BOOK = of(FAMILIES);
    }

    static Phrasebook standard() {
        return Standard.BOOK;
    }

    static Phrasebook of(List<Consumer<Grammar>> families) {
        Grammar grammar = new Grammar();
        families.forEach(family -> family.accept(grammar));
        Phrase<Effect> spell = SpellText.phrase(grammar);
        FirstWords.workOut(List.of(grammar.line, spell));
        return new Phrasebook(grammar.line, spell);
    }
}
