import campaigns.models.base
import catalogue.models
import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):

    initial = True

    dependencies = [
        ('campaigns', '0001_initial'),
        ('kingdoms', '0001_initial'),
    ]

    operations = [
        migrations.CreateModel(
            name='Realm',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('ref', models.CharField(default=campaigns.models.base.new_ref, editable=False, max_length=12)),
                ('name', models.CharField(max_length=120)),
                ('colour', models.PositiveSmallIntegerField(default=0)),
                ('state', models.CharField(choices=[('active', 'Active'), ('abandoned', 'Abandoned'), ('ended', 'Ended')], default='active', max_length=10)),
                ('economy', models.SmallIntegerField(default=3)),
                ('loyalty', models.SmallIntegerField(default=3)),
                ('stability', models.SmallIntegerField(default=3)),
                ('funding', models.PositiveIntegerField(default=5)),
                ('armies', models.PositiveSmallIntegerField(default=1)),
                ('silent_turns', models.PositiveIntegerField(default=0)),
                ('ready_at', models.CharField(blank=True, max_length=30)),
                ('campaign', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, to='campaigns.campaign')),
                ('claimant', models.ForeignKey(null=True, on_delete=django.db.models.deletion.RESTRICT, related_name='+', to='campaigns.member')),
                ('kingdom', models.OneToOneField(null=True, on_delete=django.db.models.deletion.RESTRICT, related_name='+', to='kingdoms.kingdom')),
            ],
            options={
                'ordering': ['pk'],
                'abstract': False,
            },
        ),
        migrations.CreateModel(
            name='Proclamation',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('ref', models.CharField(default=campaigns.models.base.new_ref, editable=False, max_length=12)),
                ('turn', models.PositiveIntegerField()),
                ('date', models.CharField(max_length=120)),
                ('text', models.TextField()),
                ('campaign', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, to='campaigns.campaign')),
                ('realm', models.ForeignKey(on_delete=django.db.models.deletion.RESTRICT, related_name='+', to='realm.realm')),
            ],
            options={
                'ordering': ['pk'],
                'abstract': False,
            },
        ),
        migrations.CreateModel(
            name='Precaution',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('ref', models.CharField(default=campaigns.models.base.new_ref, editable=False, max_length=12)),
                ('boost', models.PositiveSmallIntegerField(default=0)),
                ('audience', models.TextField(default='')),
                ('campaign', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, to='campaigns.campaign')),
                ('realm', models.OneToOneField(on_delete=django.db.models.deletion.RESTRICT, related_name='+', to='realm.realm')),
            ],
            options={
                'ordering': ['pk'],
                'abstract': False,
            },
        ),
        migrations.CreateModel(
            name='Order',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('ref', models.CharField(default=campaigns.models.base.new_ref, editable=False, max_length=12)),
                ('kind', models.CharField(choices=[('avoid-stagnation', 'Avoid Stagnation'), ('taxation', 'Taxation'), ('quell', 'Quell a Demand'), ('gather', 'Gather'), ('discovery', 'Discovery'), ('treaty', 'Treaty'), ('announce', 'Announce Action'), ('marriage', 'Arranged Marriage'), ('trade-route', 'Trade Route'), ('trade-discovery', 'Trade Discovery'), ('trade-land', 'Trade Land'), ('mercenaries', 'Pay for Mercenaries'), ('spy-network', 'Spy Network'), ('heist', 'Heist'), ('steal', 'Steal'), ('incident', 'Diplomatic Incident'), ('manipulation', 'Subtle Manipulation'), ('conflict', 'Conflict'), ('raid', 'Raid'), ('siege', 'Siege'), ('take-land', 'Take Land'), ('found', 'Found a Settlement'), ('improve', 'Improve a Settlement'), ('spread', 'Spread a Settlement'), ('respecialise', 'Change a Specialisation')], max_length=20)),
                ('subject', models.CharField(blank=True, max_length=12)),
                ('second', models.CharField(blank=True, max_length=12)),
                ('resource', models.CharField(blank=True, max_length=12)),
                ('rule', catalogue.models.RuleKey(blank=True, max_length=80)),
                ('other_rule', catalogue.models.RuleKey(blank=True, max_length=80)),
                ('name', models.CharField(blank=True, max_length=120)),
                ('choice', models.CharField(blank=True, choices=[('penalty-up', 'Raise a temporary modifier by 1'), ('penalty-down', 'Lower a temporary modifier by 1'), ('duration-up', 'Lengthen a duration by 1'), ('duration-down', 'Shorten a duration by 1'), ('funding-up', 'Raise the Funding gained by 1'), ('funding-down', 'Lower the Funding gained by 1'), ('marriage', 'Arranged Marriage'), ('trade-discovery', 'Trade Discovery'), ('mercenaries', 'Pay for Mercenaries'), ('spy-network', 'Spy Network'), ('heist', 'Heist'), ('steal', 'Steal'), ('incident', 'Diplomatic Incident'), ('manipulation', 'Subtle Manipulation'), ('conflict', 'Conflict'), ('raid', 'Raid'), ('siege', 'Siege'), ('take-land', 'Take Land'), ('economy', 'Economy'), ('loyalty', 'Loyalty'), ('stability', 'Stability')], max_length=20)),
                ('second_choice', models.CharField(blank=True, choices=[('penalty-up', 'Raise a temporary modifier by 1'), ('penalty-down', 'Lower a temporary modifier by 1'), ('duration-up', 'Lengthen a duration by 1'), ('duration-down', 'Shorten a duration by 1'), ('funding-up', 'Raise the Funding gained by 1'), ('funding-down', 'Lower the Funding gained by 1')], max_length=20)),
                ('amount', models.PositiveSmallIntegerField(default=1)),
                ('boost', models.PositiveSmallIntegerField(default=0)),
                ('cover', models.CharField(blank=True, choices=[('action', 'A second action'), ('reaction', 'Our reaction, so no Defend')], max_length=10)),
                ('is_hired', models.BooleanField(default=False)),
                ('answer', models.CharField(blank=True, choices=[('accepted', 'Accepted'), ('dowry', 'Accepted, with a dowry to contest'), ('declined', 'Declined')], max_length=10)),
                ('forced', models.CharField(blank=True, choices=[('success', 'It succeeds'), ('failure', 'It fails')], max_length=10)),
                ('audience', models.TextField(default='')),
                ('campaign', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, to='campaigns.campaign')),
                ('realm', models.ForeignKey(on_delete=django.db.models.deletion.RESTRICT, related_name='+', to='realm.realm')),
                ('target', models.ForeignKey(null=True, on_delete=django.db.models.deletion.RESTRICT, related_name='+', to='realm.realm')),
            ],
            options={
                'ordering': ['pk'],
                'abstract': False,
            },
        ),
        migrations.CreateModel(
            name='Omen',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('ref', models.CharField(default=campaigns.models.base.new_ref, editable=False, max_length=12)),
                ('outcome', models.CharField(blank=True, choices=[('rebellion', 'Rebellion'), ('assassination-attempt', 'Assassination Attempt'), ('feud', 'Feud'), ('demand', 'Demand'), ('monster-attack', 'Monster Attack'), ('plague', 'Plague'), ('scandal', 'Scandal'), ('crime-spree', 'Crime Spree'), ('sensational-criminal', 'Sensational Criminal'), ('homelessness', 'Homelessness'), ('emergency', 'Emergency'), ('no-difficulty', 'No Difficulty'), ('good-weather', 'Good Weather'), ('new-subjects', 'New Subjects'), ('political-calm', 'Political Calm'), ('wealthy-visitors', 'Wealthy Visitors'), ('boomtown', 'Boomtown'), ('discovery', 'Discovery')], max_length=30)),
                ('degree', models.CharField(blank=True, choices=[('critical failure', 'Critical failure'), ('failure', 'Failure'), ('success', 'Success'), ('critical success', 'Critical success')], max_length=20)),
                ('audience', models.TextField(default='')),
                ('campaign', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, to='campaigns.campaign')),
                ('realm', models.OneToOneField(on_delete=django.db.models.deletion.RESTRICT, related_name='+', to='realm.realm')),
            ],
            options={
                'ordering': ['pk'],
                'abstract': False,
            },
        ),
        migrations.CreateModel(
            name='Note',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('ref', models.CharField(default=campaigns.models.base.new_ref, editable=False, max_length=12)),
                ('turn', models.PositiveIntegerField()),
                ('phase', models.CharField(choices=[('proclamations', 'Proclamations'), ('orders', 'Orders'), ('defence', 'Defence'), ('difficulty', 'Difficulty')], max_length=20)),
                ('text', models.TextField()),
                ('why', models.TextField(blank=True)),
                ('audience', models.TextField(default='')),
                ('campaign', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, to='campaigns.campaign')),
                ('realm', models.ForeignKey(null=True, on_delete=django.db.models.deletion.RESTRICT, related_name='notes', to='realm.realm')),
            ],
            options={
                'ordering': ['pk'],
                'abstract': False,
            },
        ),
        migrations.CreateModel(
            name='Leader',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('ref', models.CharField(default=campaigns.models.base.new_ref, editable=False, max_length=12)),
                ('name', models.CharField(max_length=120)),
                ('office', models.CharField(blank=True, max_length=120)),
                ('is_ruler', models.BooleanField(default=False)),
                ('is_npc', models.BooleanField(default=True)),
                ('campaign', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, to='campaigns.campaign')),
                ('realm', models.ForeignKey(on_delete=django.db.models.deletion.RESTRICT, related_name='leaders', to='realm.realm')),
            ],
            options={
                'ordering': ['pk'],
                'abstract': False,
            },
        ),
        migrations.CreateModel(
            name='Holding',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('ref', models.CharField(default=campaigns.models.base.new_ref, editable=False, max_length=12)),
                ('rule', catalogue.models.RuleKey(max_length=80)),
                ('campaign', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, to='campaigns.campaign')),
                ('realm', models.ForeignKey(on_delete=django.db.models.deletion.RESTRICT, related_name='holdings', to='realm.realm')),
            ],
            options={
                'ordering': ['pk'],
                'abstract': False,
            },
        ),
        migrations.CreateModel(
            name='Hex',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('ref', models.CharField(default=campaigns.models.base.new_ref, editable=False, max_length=12)),
                ('column', models.PositiveSmallIntegerField()),
                ('row', models.PositiveSmallIntegerField()),
                ('terrain', catalogue.models.RuleKey(max_length=80)),
                ('explored_by', models.TextField(blank=True)),
                ('has_monster', models.BooleanField(default=False)),
                ('campaign', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, to='campaigns.campaign')),
                ('owner', models.ForeignKey(null=True, on_delete=django.db.models.deletion.RESTRICT, related_name='hexes', to='realm.realm')),
            ],
            options={
                'verbose_name_plural': 'hexes',
                'ordering': ['pk'],
                'abstract': False,
            },
        ),
        migrations.CreateModel(
            name='Flag',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('ref', models.CharField(default=campaigns.models.base.new_ref, editable=False, max_length=12)),
                ('name', models.CharField(max_length=40)),
                ('amount', models.SmallIntegerField(default=1)),
                ('last_turn', models.PositiveIntegerField()),
                ('campaign', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, to='campaigns.campaign')),
                ('against', models.ForeignKey(null=True, on_delete=django.db.models.deletion.RESTRICT, related_name='+', to='realm.realm')),
                ('realm', models.ForeignKey(on_delete=django.db.models.deletion.RESTRICT, related_name='+', to='realm.realm')),
            ],
            options={
                'ordering': ['pk'],
                'abstract': False,
            },
        ),
        migrations.CreateModel(
            name='Effect',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('ref', models.CharField(default=campaigns.models.base.new_ref, editable=False, max_length=12)),
                ('name', models.CharField(max_length=500)),
                ('stat', models.CharField(choices=[('economy', 'Economy'), ('loyalty', 'Loyalty'), ('stability', 'Stability'), ('all', 'All')], max_length=10)),
                ('amount', models.SmallIntegerField()),
                ('turns_left', models.PositiveSmallIntegerField(null=True)),
                ('began', models.PositiveIntegerField()),
                ('cause', models.CharField(blank=True, max_length=40)),
                ('is_difficulty', models.BooleanField(default=False)),
                ('is_war_scar', models.BooleanField(default=False)),
                ('campaign', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, to='campaigns.campaign')),
                ('realm', models.ForeignKey(on_delete=django.db.models.deletion.RESTRICT, related_name='effects', to='realm.realm')),
            ],
            options={
                'ordering': ['pk'],
                'abstract': False,
            },
        ),
        migrations.CreateModel(
            name='Edge',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('ref', models.CharField(default=campaigns.models.base.new_ref, editable=False, max_length=12)),
                ('name', models.CharField(max_length=500)),
                ('tags', models.CharField(max_length=120)),
                ('amount', models.SmallIntegerField(default=0)),
                ('gives_advantage', models.BooleanField(default=False)),
                ('is_used_up', models.BooleanField(default=True)),
                ('last_turn', models.PositiveIntegerField(null=True)),
                ('campaign', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, to='campaigns.campaign')),
                ('against', models.ForeignKey(null=True, on_delete=django.db.models.deletion.RESTRICT, related_name='+', to='realm.realm')),
                ('realm', models.ForeignKey(on_delete=django.db.models.deletion.RESTRICT, related_name='edges', to='realm.realm')),
            ],
            options={
                'ordering': ['pk'],
                'abstract': False,
            },
        ),
        migrations.CreateModel(
            name='Dilemma',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('ref', models.CharField(default=campaigns.models.base.new_ref, editable=False, max_length=12)),
                ('kind', models.CharField(choices=[('quarrel', 'How is the quarrel settled?'), ('feud', 'How is the feud settled?'), ('disaster', 'What does the disaster take, for good?'), ('shelters', 'What comes of the new shelters?'), ('homeless', 'What do the homeless cost the realm?'), ('newcomers', 'Who are the new subjects?'), ('calm', 'What does the political calm end?')], max_length=20)),
                ('audience', models.TextField(default='')),
                ('campaign', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, to='campaigns.campaign')),
                ('realm', models.ForeignKey(on_delete=django.db.models.deletion.RESTRICT, related_name='+', to='realm.realm')),
            ],
            options={
                'ordering': ['pk'],
                'abstract': False,
            },
        ),
        migrations.CreateModel(
            name='Bounty',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('ref', models.CharField(default=campaigns.models.base.new_ref, editable=False, max_length=12)),
                ('name', models.CharField(max_length=120)),
                ('task', models.CharField(choices=[('explore', 'Explore'), ('monster', 'Monster'), ('other', 'Other')], max_length=10)),
                ('place', models.CharField(blank=True, max_length=12)),
                ('offer', models.PositiveSmallIntegerField(default=1)),
                ('is_fulfilled', models.BooleanField(default=False)),
                ('audience', models.TextField(default='')),
                ('campaign', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, to='campaigns.campaign')),
                ('realm', models.ForeignKey(on_delete=django.db.models.deletion.RESTRICT, related_name='+', to='realm.realm')),
            ],
            options={
                'verbose_name_plural': 'bounties',
                'ordering': ['pk'],
                'abstract': False,
            },
        ),
        migrations.CreateModel(
            name='Bond',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('ref', models.CharField(default=campaigns.models.base.new_ref, editable=False, max_length=12)),
                ('kind', models.CharField(choices=[('war', 'War'), ('marriage', 'Marriage'), ('trade', 'Trade route')], max_length=10)),
                ('campaign', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, to='campaigns.campaign')),
                ('one', models.ForeignKey(on_delete=django.db.models.deletion.RESTRICT, related_name='+', to='realm.realm')),
                ('other', models.ForeignKey(on_delete=django.db.models.deletion.RESTRICT, related_name='+', to='realm.realm')),
            ],
            options={
                'ordering': ['pk'],
                'abstract': False,
            },
        ),
        migrations.CreateModel(
            name='Affliction',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('ref', models.CharField(default=campaigns.models.base.new_ref, editable=False, max_length=12)),
                ('kind', models.CharField(choices=[('assassination-attempt', 'An assassin'), ('feud', 'A feud'), ('demand', 'A demand'), ('plague', 'A plague'), ('scandal', 'A scandal'), ('outcry', 'An outcry'), ('sensational-criminal', 'A criminal at large'), ('homelessness', 'Homelessness'), ('political-calm', 'Political calm')], max_length=30)),
                ('text', models.CharField(max_length=500)),
                ('began', models.PositiveIntegerField()),
                ('effects', models.TextField(blank=True)),
                ('subject', models.CharField(blank=True, max_length=12)),
                ('leader_name', models.CharField(blank=True, max_length=120)),
                ('wants', models.CharField(blank=True, max_length=40)),
                ('count', models.PositiveIntegerField(default=0)),
                ('audience', models.TextField(default='')),
                ('campaign', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, to='campaigns.campaign')),
                ('realm', models.ForeignKey(on_delete=django.db.models.deletion.RESTRICT, related_name='+', to='realm.realm')),
            ],
            options={
                'ordering': ['pk'],
                'abstract': False,
            },
        ),
        migrations.CreateModel(
            name='RealmDefence',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('ref', models.CharField(default=campaigns.models.base.new_ref, editable=False, max_length=12)),
                ('diplomacy', models.BooleanField(default=False)),
                ('intrigue', models.BooleanField(default=False)),
                ('military', models.BooleanField(default=False)),
                ('armies', models.PositiveSmallIntegerField(default=1)),
                ('boost', models.PositiveSmallIntegerField(default=0)),
                ('audience', models.TextField(default='')),
                ('campaign', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, to='campaigns.campaign')),
                ('realm', models.OneToOneField(on_delete=django.db.models.deletion.RESTRICT, related_name='+', to='realm.realm')),
            ],
            options={
                'ordering': ['pk'],
                'abstract': False,
            },
        ),
        migrations.CreateModel(
            name='Settlement',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('ref', models.CharField(default=campaigns.models.base.new_ref, editable=False, max_length=12)),
                ('name', models.CharField(max_length=120)),
                ('is_underground', models.BooleanField(default=False)),
                ('level', models.PositiveSmallIntegerField(default=1)),
                ('mayor', models.CharField(blank=True, max_length=120)),
                ('in_rebellion', models.BooleanField(default=False)),
                ('siege', models.PositiveSmallIntegerField(default=0)),
                ('campaign', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, to='campaigns.campaign')),
                ('hex', models.ForeignKey(on_delete=django.db.models.deletion.RESTRICT, related_name='settlements', to='realm.hex')),
                ('part_of', models.ForeignKey(null=True, on_delete=django.db.models.deletion.RESTRICT, related_name='+', to='realm.settlement')),
            ],
            options={
                'ordering': ['pk'],
                'abstract': False,
            },
        ),
        migrations.CreateModel(
            name='Resource',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('ref', models.CharField(default=campaigns.models.base.new_ref, editable=False, max_length=12)),
                ('name', models.CharField(max_length=120)),
                ('bonus', models.PositiveSmallIntegerField(default=1)),
                ('campaign', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, to='campaigns.campaign')),
                ('source', models.ForeignKey(on_delete=django.db.models.deletion.RESTRICT, related_name='+', to='realm.hex')),
                ('settlement', models.ForeignKey(on_delete=django.db.models.deletion.RESTRICT, related_name='+', to='realm.settlement')),
            ],
            options={
                'ordering': ['pk'],
                'abstract': False,
            },
        ),
        migrations.CreateModel(
            name='Specialisation',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('ref', models.CharField(default=campaigns.models.base.new_ref, editable=False, max_length=12)),
                ('name', models.CharField(max_length=120)),
                ('rank', models.CharField(choices=[('trained', 'Trained'), ('expert', 'Expert'), ('master', 'Master'), ('legendary', 'Legendary')], max_length=10)),
                ('campaign', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, to='campaigns.campaign')),
                ('settlement', models.ForeignKey(on_delete=django.db.models.deletion.RESTRICT, related_name='+', to='realm.settlement')),
            ],
            options={
                'ordering': ['pk'],
                'abstract': False,
            },
        ),
        migrations.CreateModel(
            name='Speech',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('ref', models.CharField(default=campaigns.models.base.new_ref, editable=False, max_length=12)),
                ('boost', models.PositiveSmallIntegerField(default=0)),
                ('is_skipped', models.BooleanField(default=False)),
                ('audience', models.TextField(default='')),
                ('campaign', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, to='campaigns.campaign')),
                ('realm', models.OneToOneField(on_delete=django.db.models.deletion.RESTRICT, related_name='+', to='realm.realm')),
            ],
            options={
                'verbose_name_plural': 'speeches',
                'ordering': ['pk'],
                'abstract': False,
            },
        ),
        migrations.CreateModel(
            name='Sentence',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('ref', models.CharField(default=campaigns.models.base.new_ref, editable=False, max_length=12)),
                ('text', models.CharField(max_length=500)),
                ('power', models.CharField(choices=[('words', 'Only words'), ('invest', 'Raise a stat'), ('cash', 'Sell a stat'), ('announce', 'Announce an action'), ('explore', 'Explore'), ('enact', 'Enact a law'), ('alter', 'Alter a law'), ('abolish', 'Abolish a law'), ('bounty-explore', 'Bounty to explore'), ('bounty-monster', 'Bounty on monsters'), ('bounty-other', 'Other bounty'), ('raise-bounty', 'Raise a bounty'), ('cancel-bounty', 'Cancel a bounty'), ('war', 'Declare war'), ('address', 'Address the war'), ('peace', 'Declare peace'), ('dismiss', 'Dismiss a leader'), ('ruling', "The GM's own effect")], default='words', max_length=20)),
                ('stat', models.CharField(blank=True, choices=[('economy', 'economy'), ('loyalty', 'loyalty'), ('stability', 'stability'), ('all', 'all')], max_length=10)),
                ('amount', models.SmallIntegerField(default=0)),
                ('turns', models.PositiveSmallIntegerField(default=0)),
                ('action', models.CharField(blank=True, choices=[('diplomacy', 'Any Diplomacy action'), ('intrigue', 'Any Intrigue action'), ('military', 'Any Military action'), ('avoid-stagnation', 'Avoid Stagnation'), ('settlement', 'Settlement'), ('discovery', 'Discovery'), ('gather', 'Gather'), ('quell', 'Quell a Demand'), ('taxation', 'Taxation'), ('announce', 'Announce Action'), ('marriage', 'Arranged Marriage'), ('mercenaries', 'Pay for Mercenaries'), ('trade-discovery', 'Trade Discovery'), ('trade-land', 'Trade Land'), ('trade-route', 'Trade Route'), ('treaty', 'Treaty'), ('spy-network', 'Spy Network'), ('heist', 'Heist'), ('incident', 'Diplomatic Incident'), ('steal', 'Steal'), ('manipulation', 'Subtle Manipulation'), ('conflict', 'Conflict'), ('raid', 'Raid'), ('siege', 'Siege'), ('take-land', 'Take Land')], max_length=30)),
                ('law', catalogue.models.RuleKey(blank=True, max_length=80)),
                ('old_law', catalogue.models.RuleKey(blank=True, max_length=80)),
                ('subject', models.CharField(blank=True, max_length=12)),
                ('places', models.TextField(blank=True)),
                ('words', models.CharField(blank=True, max_length=120)),
                ('is_ruled', models.BooleanField(default=False)),
                ('campaign', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, to='campaigns.campaign')),
                ('speech', models.ForeignKey(on_delete=django.db.models.deletion.RESTRICT, related_name='+', to='realm.speech')),
            ],
            options={
                'ordering': ['pk'],
                'abstract': False,
            },
        ),
        migrations.CreateModel(
            name='SpyNetwork',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('ref', models.CharField(default=campaigns.models.base.new_ref, editable=False, max_length=12)),
                ('is_discovered', models.BooleanField(default=False)),
                ('audience', models.TextField(default='')),
                ('campaign', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, to='campaigns.campaign')),
                ('realm', models.ForeignKey(on_delete=django.db.models.deletion.RESTRICT, related_name='networks', to='realm.realm')),
                ('settlement', models.ForeignKey(on_delete=django.db.models.deletion.RESTRICT, related_name='+', to='realm.settlement')),
            ],
            options={
                'ordering': ['pk'],
                'abstract': False,
            },
        ),
        migrations.CreateModel(
            name='World',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('ref', models.CharField(default=campaigns.models.base.new_ref, editable=False, max_length=12)),
                ('turn', models.PositiveIntegerField(default=1)),
                ('phase', models.CharField(choices=[('proclamations', 'Proclamations'), ('orders', 'Orders'), ('defence', 'Defence'), ('difficulty', 'Difficulty')], default='proclamations', max_length=20)),
                ('campaign', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, to='campaigns.campaign')),
            ],
            options={
                'ordering': ['pk'],
                'abstract': False,
            },
        ),
        migrations.AddConstraint(
            model_name='realm',
            constraint=models.UniqueConstraint(fields=('campaign', 'ref'), name='realm_realm_ref'),
        ),
        migrations.AddConstraint(
            model_name='realm',
            constraint=models.CheckConstraint(condition=models.Q(('economy__range', (-99, 99))), name='realm_realm_economy_range'),
        ),
        migrations.AddConstraint(
            model_name='realm',
            constraint=models.CheckConstraint(condition=models.Q(('loyalty__range', (-99, 99))), name='realm_realm_loyalty_range'),
        ),
        migrations.AddConstraint(
            model_name='realm',
            constraint=models.CheckConstraint(condition=models.Q(('stability__range', (-99, 99))), name='realm_realm_stability_range'),
        ),
        migrations.AddConstraint(
            model_name='realm',
            constraint=models.CheckConstraint(condition=models.Q(('funding__range', (0, 9999))), name='realm_realm_funding_range'),
        ),
        migrations.AddConstraint(
            model_name='realm',
            constraint=models.CheckConstraint(condition=models.Q(('armies__range', (1, 99))), name='realm_realm_armies_range'),
        ),
        migrations.AddConstraint(
            model_name='realm',
            constraint=models.CheckConstraint(condition=models.Q(('colour__range', (0, 11))), name='realm_realm_colour_range'),
        ),
        migrations.AddConstraint(
            model_name='proclamation',
            constraint=models.UniqueConstraint(fields=('campaign', 'ref'), name='realm_proclamation_ref'),
        ),
        migrations.AddConstraint(
            model_name='precaution',
            constraint=models.UniqueConstraint(fields=('campaign', 'ref'), name='realm_precaution_ref'),
        ),
        migrations.AddConstraint(
            model_name='precaution',
            constraint=models.CheckConstraint(condition=models.Q(('boost__range', (0, 20))), name='realm_precaution_boost_range'),
        ),
        migrations.AddConstraint(
            model_name='order',
            constraint=models.UniqueConstraint(fields=('campaign', 'ref'), name='realm_order_ref'),
        ),
        migrations.AddConstraint(
            model_name='order',
            constraint=models.CheckConstraint(condition=models.Q(('amount__range', (1, 99))), name='realm_order_amount_range'),
        ),
        migrations.AddConstraint(
            model_name='order',
            constraint=models.CheckConstraint(condition=models.Q(('boost__range', (0, 20))), name='realm_order_boost_range'),
        ),
        migrations.AddConstraint(
            model_name='omen',
            constraint=models.UniqueConstraint(fields=('campaign', 'ref'), name='realm_omen_ref'),
        ),
        migrations.AddIndex(
            model_name='note',
            index=models.Index(fields=['campaign', 'turn'], name='notes_by_turn'),
        ),
        migrations.AddConstraint(
            model_name='note',
            constraint=models.UniqueConstraint(fields=('campaign', 'ref'), name='realm_note_ref'),
        ),
        migrations.AddConstraint(
            model_name='leader',
            constraint=models.UniqueConstraint(fields=('campaign', 'ref'), name='realm_leader_ref'),
        ),
        migrations.AddConstraint(
            model_name='holding',
            constraint=models.UniqueConstraint(fields=('campaign', 'ref'), name='realm_holding_ref'),
        ),
        migrations.AddConstraint(
            model_name='hex',
            constraint=models.UniqueConstraint(fields=('campaign', 'ref'), name='realm_hex_ref'),
        ),
        migrations.AddConstraint(
            model_name='hex',
            constraint=models.CheckConstraint(condition=models.Q(('column__range', (0, 23))), name='realm_hex_column_range'),
        ),
        migrations.AddConstraint(
            model_name='hex',
            constraint=models.CheckConstraint(condition=models.Q(('row__range', (0, 23))), name='realm_hex_row_range'),
        ),
        migrations.AddConstraint(
            model_name='hex',
            constraint=models.UniqueConstraint(fields=('campaign', 'column', 'row'), name='one_hex_to_a_place'),
        ),
        migrations.AddConstraint(
            model_name='flag',
            constraint=models.UniqueConstraint(fields=('campaign', 'ref'), name='realm_flag_ref'),
        ),
        migrations.AddConstraint(
            model_name='effect',
            constraint=models.UniqueConstraint(fields=('campaign', 'ref'), name='realm_effect_ref'),
        ),
        migrations.AddConstraint(
            model_name='edge',
            constraint=models.UniqueConstraint(fields=('campaign', 'ref'), name='realm_edge_ref'),
        ),
        migrations.AddConstraint(
            model_name='dilemma',
            constraint=models.UniqueConstraint(fields=('campaign', 'ref'), name='realm_dilemma_ref'),
        ),
        migrations.AddConstraint(
            model_name='bounty',
            constraint=models.UniqueConstraint(fields=('campaign', 'ref'), name='realm_bounty_ref'),
        ),
        migrations.AddConstraint(
            model_name='bounty',
            constraint=models.CheckConstraint(condition=models.Q(('offer__range', (1, 99))), name='realm_bounty_offer_range'),
        ),
        migrations.AddConstraint(
            model_name='bond',
            constraint=models.UniqueConstraint(fields=('campaign', 'ref'), name='realm_bond_ref'),
        ),
        migrations.AddConstraint(
            model_name='bond',
            constraint=models.CheckConstraint(condition=models.Q(('one', models.F('other')), _negated=True), name='a_bond_takes_two'),
        ),
        migrations.AddConstraint(
            model_name='affliction',
            constraint=models.UniqueConstraint(fields=('campaign', 'ref'), name='realm_affliction_ref'),
        ),
        migrations.AddConstraint(
            model_name='realmdefence',
            constraint=models.UniqueConstraint(fields=('campaign', 'ref'), name='realm_realmdefence_ref'),
        ),
        migrations.AddConstraint(
            model_name='realmdefence',
            constraint=models.CheckConstraint(condition=models.Q(('armies__range', (1, 99))), name='realm_realmdefence_armies_range'),
        ),
        migrations.AddConstraint(
            model_name='realmdefence',
            constraint=models.CheckConstraint(condition=models.Q(('boost__range', (0, 20))), name='realm_realmdefence_boost_range'),
        ),
        migrations.AddConstraint(
            model_name='settlement',
            constraint=models.UniqueConstraint(fields=('campaign', 'ref'), name='realm_settlement_ref'),
        ),
        migrations.AddConstraint(
            model_name='settlement',
            constraint=models.CheckConstraint(condition=models.Q(('level__range', (1, 10))), name='realm_settlement_level_range'),
        ),
        migrations.AddConstraint(
            model_name='settlement',
            constraint=models.CheckConstraint(condition=models.Q(('siege__range', (0, 10))), name='realm_settlement_siege_range'),
        ),
        migrations.AddConstraint(
            model_name='settlement',
            constraint=models.UniqueConstraint(fields=('hex', 'is_underground'), name='one_settlement_to_a_space'),
        ),
        migrations.AddConstraint(
            model_name='resource',
            constraint=models.UniqueConstraint(fields=('campaign', 'ref'), name='realm_resource_ref'),
        ),
        migrations.AddConstraint(
            model_name='specialisation',
            constraint=models.UniqueConstraint(fields=('campaign', 'ref'), name='realm_specialisation_ref'),
        ),
        migrations.AddConstraint(
            model_name='speech',
            constraint=models.UniqueConstraint(fields=('campaign', 'ref'), name='realm_speech_ref'),
        ),
        migrations.AddConstraint(
            model_name='speech',
            constraint=models.CheckConstraint(condition=models.Q(('boost__range', (0, 99))), name='realm_speech_boost_range'),
        ),
        migrations.AddConstraint(
            model_name='sentence',
            constraint=models.UniqueConstraint(fields=('campaign', 'ref'), name='realm_sentence_ref'),
        ),
        migrations.AddConstraint(
            model_name='sentence',
            constraint=models.CheckConstraint(condition=models.Q(('amount__range', (-99, 99))), name='realm_sentence_amount_range'),
        ),
        migrations.AddConstraint(
            model_name='sentence',
            constraint=models.CheckConstraint(condition=models.Q(('turns__range', (0, 99))), name='realm_sentence_turns_range'),
        ),
        migrations.AddConstraint(
            model_name='spynetwork',
            constraint=models.UniqueConstraint(fields=('campaign', 'ref'), name='realm_spynetwork_ref'),
        ),
        migrations.AddConstraint(
            model_name='world',
            constraint=models.UniqueConstraint(fields=('campaign', 'ref'), name='realm_world_ref'),
        ),
        migrations.AddConstraint(
            model_name='world',
            constraint=models.UniqueConstraint(fields=('campaign',), name='one_world'),
        ),
    ]
