"""The form layouts of a fight."""

from stepdice.games.serenity.encounter.state import AttackTarget, Combatant, PendingAttack
from stepdice.games.serenity.pages.forms.combat_layouts import COMBAT_LAYOUTS
from stepdice.ui.form_layout import FieldLayout, FormLayout

ENCOUNTER_LAYOUTS = (
    *COMBAT_LAYOUTS,
    FormLayout(
        Combatant,
        crew="One of the crew",
        fired="Rounds fired since loading",
        aim="Turns spent aiming",
        lost_turns="Turns still to lose",
        faint_turns="Turns until a faint is over",
        dying_turns="Turns since the last roll to stay alive, or since death",
        timers="Turns spent in a trait’s situation",
        owed="Checks that traits call for",
        attacks="Attacks made",
        other_actions="Other actions taken",
        planned_attacks="Attacks declared this turn",
        planned_others="Other actions declared",
        all_out="All-out attack",
        all_out_defense="All-out defense",
        stayed_awake="Has rolled to stay awake",
        feint_used="The feinter has attacked",
    ),
    FormLayout(
        AttackTarget,
        defends="Defense",
        plot_points="Plot Points on the defense",
        grip_plot_points="Plot Points to keep the weapon",
        grip_total="Total to keep the weapon",
        distance="Feet from the aiming point",
        missed_distance="Feet from where it landed",
        cover_dice="Dice that cover takes away",
    ),
    FormLayout(
        PendingAttack,
        plot_points="Plot Points on the attack",
        rounds=FieldLayout("Rounds used", hint="Look this up in the published rulebook."),
        launched="From a grenade launcher",
        placed="Placed, not thrown",
        botched="The attack botched",
    ),
)
