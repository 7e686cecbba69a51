package io.github.manarete.internal.cards.text.bind;

import org.jspecify.annotations.Nullable;

/** A {@link Mention} as a candidate for later pronouns: where it holds, and how it was last spoken of. */
final class Antecedent {
    final int born;
    final Branch branch;

    /** The same for all the mentions of one thing, through all its changes of zone. */
    final Object referent;

    /** What it was before the move that made it. */
    final @Nullable Mention unmoved;

    Binding binding;
    Use use;

    /**
     * What it stands for.
     *
     * @param onUse runs whenever a word refers to it
     * @param captured set if it has been kept in a variable for an ability that outlasts this one
     */
    record Binding(
            Mention mention, Runnable onUse, @Nullable Capture captured) {}

    /** Where a binding was kept in a variable, and what it was before. */
    record Capture(Binding before, Script.Block block, Branch branch) {}

    /** When it was last spoken of, in which clause, and as what. */
    record Use(int time, int clause, Part part) {}

    /** The part that something plays in a clause. */
    enum Part {
        SUBJECT,
        /** What the clause picks, finds, makes or moves. */
        RESULT,
        OTHER
    }

    Antecedent(Binding binding, Use use, Branch branch, Object referent, @Nullable Mention unmoved) {
        this.binding = binding;
        this.use = use;
        this.born = use.time();
        this.branch = branch;
        this.referent = referent;
        this.unmoved = unmoved;
    }

    Mention mention() {
        return binding.mention();
    }
}
