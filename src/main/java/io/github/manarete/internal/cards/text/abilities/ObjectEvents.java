package io.github.manarete.internal.cards.text.abilities;

import static io.github.manarete.effect.Amounts.number;
import static io.github.manarete.effect.Amounts.numberOf;
import static io.github.manarete.effect.Amounts.thatMuch;
import static io.github.manarete.effect.Amounts.valueOfX;
import static io.github.manarete.effect.Arithmetic.compare;
import static io.github.manarete.effect.Combat.defendingPlayer;
import static io.github.manarete.effect.Combat.theAttacker;
import static io.github.manarete.effect.Combat.theBlocker;
import static io.github.manarete.effect.CombatEvents.anything;
import static io.github.manarete.effect.CombatEvents.attacks;
import static io.github.manarete.effect.CombatEvents.attacksAlone;
import static io.github.manarete.effect.CombatEvents.becomesBlocked;
import static io.github.manarete.effect.CombatEvents.blocks;
import static io.github.manarete.effect.CombatEvents.blocksOneOrMore;
import static io.github.manarete.effect.CombatEvents.dealsDamage;
import static io.github.manarete.effect.CombatEvents.isDealtDamage;
import static io.github.manarete.effect.CombatEvents.isntBlocked;
import static io.github.manarete.effect.Conditions.atLeast;
import static io.github.manarete.effect.Conditions.untrue;
import static io.github.manarete.effect.CounterEffects.eachCounter;
import static io.github.manarete.effect.CounterEffects.nthCounterPutOn;
import static io.github.manarete.effect.DamageEffects.damageRecipient;
import static io.github.manarete.effect.DamageEffects.damageSource;
import static io.github.manarete.effect.Designating.becoming;
import static io.github.manarete.effect.Designating.designated;
import static io.github.manarete.effect.Events.becomingTarget;
import static io.github.manarete.effect.Events.countersPutOn;
import static io.github.manarete.effect.Events.dying;
import static io.github.manarete.effect.Events.entering;
import static io.github.manarete.effect.Events.eventAbout;
import static io.github.manarete.effect.Events.leaving;
import static io.github.manarete.effect.Events.moving;
import static io.github.manarete.effect.Events.provided;
import static io.github.manarete.effect.Events.tappingForMana;
import static io.github.manarete.effect.Faces.dayOrNightChanging;
import static io.github.manarete.effect.Faces.unlockingDoor;
import static io.github.manarete.effect.Filters.allOf;
import static io.github.manarete.effect.Filters.among;
import static io.github.manarete.effect.Filters.another;
import static io.github.manarete.effect.Filters.isTapped;
import static io.github.manarete.effect.Filters.non;
import static io.github.manarete.effect.Filters.opponentControls;
import static io.github.manarete.effect.Filters.ownedBy;
import static io.github.manarete.effect.Filters.youControl;
import static io.github.manarete.effect.KeywordActions.performedOn;
import static io.github.manarete.effect.Multiplying.causedBy;
import static io.github.manarete.effect.Past.totalAtOnce;
import static io.github.manarete.effect.Selectors.abilitiesOnStack;
import static io.github.manarete.effect.Selectors.both;
import static io.github.manarete.effect.Selectors.only;
import static io.github.manarete.effect.Selectors.opponents;
import static io.github.manarete.effect.Selectors.ownerOf;
import static io.github.manarete.effect.Selectors.players;
import static io.github.manarete.effect.Selectors.self;
import static io.github.manarete.effect.Selectors.spells;
import static io.github.manarete.effect.Selectors.thatObject;
import static io.github.manarete.effect.Selectors.thatPlayer;
import static io.github.manarete.effect.Selectors.thatSpellOrAbility;
import static io.github.manarete.effect.Selectors.you;

import io.github.manarete.effect.Amounts;
import io.github.manarete.effect.Arithmetic;
import io.github.manarete.effect.Combat;
import io.github.manarete.effect.CombatEvents;
import io.github.manarete.effect.Designating;
import io.github.manarete.effect.Multiplying;
import io.github.manarete.fact.Event;
import io.github.manarete.fact.EventPattern;
import io.github.manarete.fact.Filter;
import io.github.manarete.fact.Selector;
import io.github.manarete.fact.StackObject;
import io.github.manarete.fact.Zone;
import io.github.manarete.fact.event.Exploited;
import io.github.manarete.fact.event.Sacrifice;
import io.github.manarete.fact.event.Tap;
import io.github.manarete.fact.event.Transform;
import io.github.manarete.fact.event.TurnFaceUp;
import io.github.manarete.fact.event.Untap;
import io.github.manarete.internal.cards.text.bind.Description;
import io.github.manarete.internal.cards.text.bind.Discourse;
import io.github.manarete.internal.cards.text.bind.Mention;
import io.github.manarete.internal.cards.text.bind.Misreading;
import io.github.manarete.internal.cards.text.bind.Noun;
import io.github.manarete.internal.cards.text.bind.Sort;
import io.github.manarete.internal.cards.text.bind.Topic;
import io.github.manarete.internal.cards.text.bind.TriggerEvent;
import io.github.manarete.internal.cards.text.instructions.PreventionPhrases;
import io.github.manarete.internal.cards.text.parse.Grammar;
import io.github.manarete.internal.cards.text.parse.Phrase;
import io.github.manarete.internal.cards.text.terms.Lexicon;
import io.github.manarete.internal.game.effects.CombatEventNodes;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** What objects do in a trigger condition. */
public final class ObjectEvents {
    private static final Set<String> ONE_PLAYER = Set.of("a player", "an opponent", "one of your opponents");

    private ObjectEvents() {}

    public static void define(Grammar g) {
        zones(g);
        combat(g);
        damage(g);
        g.objectEvent.add("becomes plotted", d -> {
            Misreading.unless(d.subject().role() == Mention.Role.SELF, "another card is not watched in exile");
            return TriggerEvent.ofObject(performedOn(subject(d), "plot")).in(Zone.EXILE);
        });
        Phrase<Class<? extends Event>> plain = new Phrase<Class<? extends Event>>()
                .is("become* tapped", Tap.class)
                .is("become* untapped", Untap.class)
                .is("(is|are) turned face up", TurnFaceUp.class)
                .is("transforms", Transform.class)
                .is("(is|are) sacrificed", Sacrifice.class);
        g.objectEvent
                .add("#", plain, ObjectEvents::plain)
                .add(
                        "transforms into #",
                        Lexicon.ownName(),
                        (d, name) -> TriggerEvent.ofObject(eventAbout(Transform.class, subject(d))))
                .add(
                        "#",
                        new Phrase<String>()
                                .is("explores", "explore")
                                .is("connives", "connive")
                                .is("becomes crewed", "crew"),
                        (d, action) -> TriggerEvent.ofObject(performedOn(subject(d), action)))
                .add("becomes monstrous", d -> {
                    d.quantities().announceX(thatMuch());
                    return TriggerEvent.ofObject(performedOn(subject(d), "monstrosity"));
                })
                .add("exploits a creature", d -> TriggerEvent.ofObject(eventAbout(Exploited.class, subject(d))))
                .add("is tapped for mana", d -> {
                    tappedForMana(d);
                    d.mentions().add(Mention.player(thatPlayer(), Mention.Role.CAUSE, false));
                    return TriggerEvent.ofObject(tappingForMana(players(), subject(d), null));
                });
        targeting(g);
        others(g);
    }

    private static void targeting(Grammar g) {
        Phrase<Selector> abilities = new Phrase<Selector>()
                .is(
                        "spell or ability",
                        both(spells(), abilitiesOnStack(StackObject.Kind.ACTIVATED, StackObject.Kind.TRIGGERED)))
                .is("activated ability", abilitiesOnStack(StackObject.Kind.ACTIVATED));
        Phrase<Selector> by = new Phrase<Selector>()
                .add(
                        "# #",
                        abilities,
                        new Phrase<Filter>()
                                .is("you control", youControl())
                                .is("an opponent controls", opponentControls())
                                .is("", allOf()),
                        (d, all, whose) -> only(all, whose))
                .add("#", g.description, (d, kind) -> kind.selector());
        g.objectEvent.add("become* the target of (a|an) #", by, (d, what) -> {
            d.mentions()
                    .addParty(Mention.of(
                            thatSpellOrAbility(), Mention.Role.OTHER, false, Set.of(Sort.SPELL, Sort.ABILITY)));
            return TriggerEvent.ofObject(becomingTarget(subject(d), what));
        });
        g.definite.add("that spell or ability", d -> d.mentions().required(mention -> mention.is(Sort.ABILITY)));
    }

    private static void others(Grammar g) {
        g.event
                .add("one or more # counters are put on #", g.counter.orElse(""), g.watched, (d, kind, holders) -> {
                    List<TriggerEvent> happenings = List.of(TriggerEvent.ofObject(countersPutOn(holders.acted(), kind))
                            .together(holders.plural()));
                    d.quantities().thatMuchIs(Amounts::thatMuch);
                    TriggerPhrases.mention(d, holders, happenings, false);
                    return happenings;
                })
                .add(
                        "(a|an) # counter is put on #",
                        g.counter.orElse(""),
                        g.watched,
                        (d, kind, holder) ->
                                List.of(counted(d, holder, eachCounter(countersPutOn(holder.acted(), kind)))))
                .add(
                        "the # # counter is put on #",
                        g.ordinal,
                        g.counter,
                        g.watched,
                        (d, nth, kind, holder) ->
                                List.of(counted(d, holder, nthCounterPutOn(holder.acted(), kind, nth))))
                .add("a face-down # is turned face up", g.description.aside(), ObjectEvents::turnedFaceUp)
                .is("day becomes night or night becomes day", List.of(TriggerEvent.ofPlayer(dayOrNightChanging())))
                .add("you unlock this door", d -> {
                    d.self();
                    return List.of(TriggerEvent.ofObject(
                            unlockingDoor(d.face().printed().name())));
                })
                .add(
                        "this class becomes level #",
                        g.number,
                        (d, level) -> List.of(TriggerEvent.ofObject(provided(
                                becoming(self(), Designating.LEVEL),
                                compare(thatMuch(), Arithmetic.Comparison.EQUAL, number(level))))));
    }

    /** A single counter is put on a single thing. */
    static TriggerEvent counted(Discourse d, Mention holder, EventPattern counter) {
        Misreading.unless(!holder.plural(), "one counter is put on several things");
        TriggerEvent happening = TriggerEvent.ofObject(counter);
        TriggerPhrases.mention(d, holder, List.of(happening), false);
        return happening;
    }

    private static TriggerEvent plain(Discourse d, Class<? extends Event> kind) {
        Misreading.unless(
                !d.text().matches("(?s).*face-down( \\w+){1,3} is turned face up.*"), "it is no longer face down");
        return TriggerEvent.ofObject(eventAbout(kind, subject(d)));
    }

    /** It is face up by the time that abilities trigger, so that it was face down goes without saying. */
    private static List<TriggerEvent> turnedFaceUp(Discourse d, Description kind) {
        List<TriggerEvent> happenings = List.of(TriggerEvent.ofObject(eventAbout(TurnFaceUp.class, kind.matcher())));
        TriggerPhrases.mention(
                d, Mention.of(kind.matcher(), Mention.Role.GROUP, false, kind.nouns()), happenings, false);
        return happenings;
    }

    static void tappedForMana(Discourse d) {
        d.remember(Topic.TAPPED_FOR_MANA, Mention.of(thatObject(), Mention.Role.CAUSE, false, Set.of()));
    }

    private static Selector subject(Discourse d) {
        return d.subject().acted();
    }

    /** A zone that objects leave. What is in a zone of yours is your own (400.3). */
    private record Origin(Zone zone, boolean yours) {
        EventPattern movingTo(Zone destination, Selector objects) {
            return moving(yours ? only(objects, ownedBy(you())) : objects, zone, destination);
        }
    }

    private static void zones(Grammar g) {
        Phrase<Selector> owner = new Phrase<Selector>()
                .is("(a|its owner 's|a player 's)", players())
                .is("your", you())
                .add("an opponent 's", d -> {
                    d.mentions().add(Mention.player(ownerOf(thatObject()), Mention.Role.CAUSE, false));
                    return opponents();
                });
        Phrase<Zone> owned = new Phrase<Zone>()
                .is("library", Zone.LIBRARY)
                .is("graveyard", Zone.GRAVEYARD)
                .is("hand", Zone.HAND);
        Phrase<Origin> from = new Phrase<Origin>()
                .add("your #", owned, (d, zone) -> new Origin(zone, true))
                .add("a #", owned, (d, zone) -> new Origin(zone, false))
                .is("exile", new Origin(Zone.EXILE, false));
        Phrase<Filter> how = new Phrase<Filter>()
                .is("under your control", youControl())
                .add("under an opponent 's control", d -> {
                    d.mentions().add(Mention.player(thatPlayer(), Mention.Role.CAUSE, false));
                    return opponentControls();
                })
                .is("tapped", isTapped())
                .is("untapped", non(isTapped()));
        g.objectEvent
                .add("enter* [the battlefield] #", how.optional(), (d, filter) -> {
                    if (d.subject().role() == Mention.Role.SELF && d.face().hasX()) {
                        d.quantities().announceX(valueOfX());
                    }
                    return TriggerEvent.ofObject(
                            entering(filter.map(also -> only(subject(d), also)).orElse(subject(d))));
                })
                .add(
                        "enter* [the battlefield] from #",
                        from,
                        (d, origin) -> TriggerEvent.ofObject(origin.movingTo(Zone.BATTLEFIELD, subject(d))))
                .add("die*", d -> TriggerEvent.ofObject(dying(subject(d))))
                .add("leave* the battlefield", d -> TriggerEvent.ofObject(leaving(subject(d))))
                .add("(is|are) put into # graveyard from the battlefield", owner, (d, whose) -> {
                    Misreading.unless(!d.subject().is(Sort.CARD), "a card is no permanent");
                    return TriggerEvent.ofObject(dying(only(subject(d), ownedBy(whose))));
                })
                .add(
                        "(is|are) put into # graveyard from anywhere",
                        owner,
                        (d, whose) -> arriving(d, moving(only(subject(d), ownedBy(whose)), null, Zone.GRAVEYARD)))
                .add(
                        "(is|are) put into # graveyard from #",
                        owner,
                        from,
                        (d, whose, origin) -> arriving(
                                d,
                                origin.movingTo(
                                        Zone.GRAVEYARD,
                                        origin.yours() && whose.equals(you())
                                                ? subject(d)
                                                : only(subject(d), ownedBy(whose)))))
                .add(
                        "(is|are) put into # graveyard from anywhere other than the battlefield",
                        owner,
                        (d, whose) -> arriving(
                                d,
                                provided(
                                        moving(only(subject(d), ownedBy(whose)), null, Zone.GRAVEYARD),
                                        untrue(causedBy(Multiplying.Move.LEAVING, anything())))))
                .add(
                        "leave* the battlefield without dying",
                        d -> TriggerEvent.ofObject(
                                provided(leaving(subject(d)), untrue(causedBy(Multiplying.Move.DYING, anything())))))
                .add(
                        "(is|are) (put into exile|exiled) from the battlefield",
                        d -> TriggerEvent.ofObject(moving(subject(d), Zone.BATTLEFIELD, Zone.EXILE)))
                .add(
                        "leave* # graveyard",
                        owner,
                        (d, whose) ->
                                TriggerEvent.ofObject(moving(only(subject(d), ownedBy(whose)), Zone.GRAVEYARD, null)));
    }

    /** A card that sees its own arrival in a graveyard is there by then (113.6k). */
    private static TriggerEvent arriving(Discourse d, EventPattern events) {
        return d.subject().role() == Mention.Role.SELF
                ? TriggerEvent.ofObject(events).in(Zone.GRAVEYARD)
                : TriggerEvent.ofObject(events);
    }

    private static void combat(Grammar g) {
        Phrase<Description> other = new Phrase<Description>().add("(a|an) #", g.description);
        g.objectEvent
                .add("attack*", d -> TriggerEvent.ofObject(attacks(subject(d))))
                .add("attacks alone", d -> TriggerEvent.ofObject(attacksAlone(subject(d))))
                .add("attack* #", g.party.worded(), (d, at) -> {
                    // "One or more creatures" trigger once for each player whom they attack (508.3e).
                    boolean perPlayer = d.subject().plural() && ONE_PLAYER.contains(at.text());
                    TriggerEvent happening = TriggerEvent.ofObject(
                            perPlayer
                                    ? new CombatEventNodes.Attack(
                                            subject(d), at.value(), CombatEventNodes.Once.PER_OTHER)
                                    : attacks(subject(d), at.value()));
                    // "That player" is the one who was attacked, even if the monarch is another by then.
                    d.mentions().forget(0, mention -> mention.known().equals(Combat.theMonarch()));
                    defender(d);
                    return happening;
                })
                .add("attack* and (isn't|aren't) blocked", d -> TriggerEvent.ofObject(isntBlocked(subject(d))))
                .add(
                        "attacks while saddled",
                        d -> TriggerEvent.ofObject(attacks(only(subject(d), designated(Designating.SADDLED)))))
                .add("block*", d -> TriggerEvent.ofObject(blocks(subject(d))))
                .add("become* blocked", d -> TriggerEvent.ofObject(becomesBlocked(subject(d))))
                .add("blocks #", other, (d, kind) -> {
                    cause(d, theAttacker(), kind);
                    return TriggerEvent.ofObject(blocks(subject(d), kind.selector()));
                })
                .add(
                        "blocks one or more #",
                        g.description,
                        (d, kind) -> TriggerEvent.ofObject(blocksOneOrMore(subject(d), kind.selector())))
                .add("becomes blocked by #", other, (d, kind) -> {
                    cause(d, theBlocker(), kind);
                    return new TriggerEvent(blocks(kind.selector(), subject(d)), theAttacker());
                });
        g.event
                .add("# blocks or becomes blocked by #", g.watched, other, (d, watched, kind) -> {
                    Misreading.unless(watched.role() != Mention.Role.GROUP, "either creature could be its subject");
                    Selector opposed = only(both(theAttacker(), theBlocker()), non(among(watched.acted())));
                    cause(d, opposed, kind);
                    d.mentions().add(Mention.of(watched.acted(), watched.role(), false, Set.of()));
                    return List.of(
                            TriggerEvent.ofObject(blocks(watched.acted(), kind.selector()))
                                    .where(opposed, theAttacker()),
                            TriggerEvent.ofObject(blocks(kind.selector(), watched.acted()))
                                    .where(opposed, theBlocker()));
                })
                .add(
                        "# and at least # other # attack",
                        g.self,
                        g.count,
                        g.description,
                        (d, self, count, kind) -> List.of(TriggerEvent.ofObject(provided(
                                attacks(self()),
                                atLeast(
                                        numberOf(kind.and(another())
                                                .and(Combat.attacking())
                                                .selector()),
                                        count)))));
        g.definite
                .add("the other creature", d -> d.mentions()
                        .required(mention -> mention.role() == Mention.Role.CAUSE && mention.is(Noun.CREATURE)))
                .add("the blocking creature", ObjectEvents::blocker);
    }

    /** The blocker of the event, even if the attacker was named after it. */
    private static Mention blocker(Discourse d) {
        Mention named = d.mentions()
                .required(mention -> List.of(theAttacker(), theBlocker()).contains(mention.known()));
        return named.known().equals(theBlocker())
                ? named
                : d.mentions()
                        .add(Mention.of(
                                theBlocker(), Mention.Role.CAUSE, false, Set.of(Noun.CREATURE, Sort.PERMANENT)));
    }

    private static void defender(Discourse d) {
        d.mentions().add(Mention.player(defendingPlayer(), Mention.Role.CAUSE, false));
    }

    private static void cause(Discourse d, Selector objects, Description kind) {
        d.mentions().add(Mention.of(objects, Mention.Role.CAUSE, false, kind.nouns()));
    }

    private static Set<Noun> damaged(List<String> words) {
        return words.contains("planeswalker") && !words.contains("creature")
                ? Set.of(Sort.PERMANENT, Noun.PLANESWALKER)
                : Set.of(Noun.CREATURE, Sort.PERMANENT, Noun.PLANESWALKER);
    }

    private static void damage(Grammar g) {
        Phrase<CombatEvents.Sort> damage = PreventionPhrases.damage().map((d, sort) -> {
            d.quantities().thatMuchIs(Amounts::thatMuch);
            return sort;
        });
        g.objectEvent
                .add(
                        "deal* #",
                        damage,
                        (d, sort) -> new TriggerEvent(dealsDamage(sort, subject(d), anything()), damageSource()))
                .add("deal* # to #", damage, g.party.worded(), (d, sort, to) -> {
                    boolean player =
                            Stream.of("player", "opponent", "opponents", "you").anyMatch(to.words()::contains)
                                    && !to.words().contains("controls");
                    // What is called by its own name is not "that creature".
                    if (!to.words().equals(List.of("you")) && !to.value().equals(self())) {
                        d.mentions()
                                .add(
                                        player
                                                ? Mention.player(damageRecipient(), Mention.Role.CAUSE, false)
                                                : Mention.of(
                                                        damageRecipient(),
                                                        Mention.Role.CAUSE,
                                                        false,
                                                        damaged(to.words())));
                    }
                    // "One or more creatures" trigger once for each player whom they damage.
                    return d.subject().plural()
                            ? new TriggerEvent(isDealtDamage(sort, to.value(), subject(d)), damageSource())
                            : new TriggerEvent(CombatEvents.damage(sort, subject(d), to.value()), damageSource());
                })
                .add(
                        "(is|are) dealt #",
                        damage,
                        (d, sort) -> TriggerEvent.ofObject(isDealtDamage(sort, subject(d), anything())));
        g.objectEvent.add("is dealt # or more #", g.number, damage, (d, least, sort) -> TriggerEvent.ofObject(
                        isDealtDamage(sort, subject(d), anything()))
                .provided(
                        atLeast(totalAtOnce(CombatEvents.damage(sort, anything(), damageRecipient())), number(least))));
        g.playerEvent.add(
                "(is|are) dealt #",
                damage,
                (d, sort) -> TriggerEvent.ofPlayer(isDealtDamage(sort, subject(d), anything())));
        g.event.add(
                "you're dealt #",
                damage,
                (d, sort) -> List.of(TriggerEvent.ofPlayer(isDealtDamage(sort, you(), anything()))));
    }
}
