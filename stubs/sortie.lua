---@meta
-- The API that scripts see, for lua-language-server. Made by `npm run generate`.

--- A position or a velocity in the world frame, whose origin is the north pole. A missing component reads as 0.
---@class Vector
---@field x number # Along world X.
---@field y number # Along the polar axis. **Trap:** This is up only at the pole. Use `guidance.altitude(pos)` for altitude, and the velocity along the local up for climb rate.
---@field z number # Along world Z.

--- An orientation. It turns body axes (+X nose, +Y canopy, +Z right wing) into world axes.
---@class Quaternion
---@field x number # First vector component.
---@field y number # Second vector component.
---@field z number # Third vector component.
---@field w number # The scalar component.

--- A place on the globe.
---@class Geodetic
---@field lat number # (degrees) Latitude, north positive.
---@field lon number # (degrees) Longitude, east positive.
---@field alt number # (m) Altitude above sea level.

--- Where and when a bomb comes down. It serves as a `Vector`.
---@class Impact
---@field x number # (m) World X.
---@field y number # (m) World Y.
---@field z number # (m) World Z.
---@field time_s number # (s) How long the fall takes.

--- An entity on this tick. The table is new each time, and writing to it changes nothing.
---@class State
---@field pos Vector # (m) World position.
---@field vel Vector # (m/s) World velocity. **Trap:** It is zero on the first tick of an entity.
---@field quat Quaternion # Orientation.
---@field hp number # Hit points left.
---@field max_hp number # Hit points at spawn.
---@field damage_level integer # It rises from 0, unharmed, through light, heavy and critical damage to 4, a wreck.
---@field dead boolean # Always false: the dead run no script and cannot be looked up.
---@field player_owned boolean # Whether it fills a player slot.
---@field owner_id integer # The peer id of its player; 0 for AI.
---@field faction integer # Its side, counted from 1 in the mission's order; 0 is neutral.
---@field type_index integer # A number that entities of one type share.
---@field fuel_pct number # (%) Fuel left, 0 to 100. It is 100 for what burns none. Only in Sortie.

--- What a pilot asks for on one tick. Every field is optional: a missing one is 0 or false. Values are clamped to their ranges.
---@class Controls
---@field elevator? number # (-1..1) Positive raises the nose. Nothing trims it, so level flight takes a steady pull.
---@field aileron? number # (-1..1) Positive rolls right. It sets a roll rate, not a bank.
---@field rudder? number # (-1..1) Positive yaws right, and steers on the ground.
---@field throttle? number # (0..1) From idle to full dry power.
---@field speedbrake? number # (0..1) From stowed to fully out. **Trap:** It is a number: `true` reads as 0.
---@field afterburner? boolean # Lights the afterburner, whatever the throttle.
---@field gear_down? boolean # Lowers the gear. **Trap:** Leaving it out raises the gear, on the ground too.
---@field trigger? boolean # Fires the gun for as long as it is true. **Trap:** In Lua 0 is true, so `trigger = 0` fires.
---@field release? boolean # Releases one store each time it turns true. Rockets ripple while it stays true. **Trap:** Holding it is one shot, and an empty station never gives way to the next.
---@field weapon_station? integer # (0..254) Selects a station, counted from 0. The selection stays until it is changed.
---@field wheel_brake? number # (0..1) Brakes the wheels. Only in Sortie.
---@field flaps? number # (0..1) Lowers the flaps of an aircraft that has them. Only in Sortie.
---@field countermeasures? boolean # Drops one chaff and one flare each time it turns true. Only in Sortie.
---@field jamming? boolean # Denies radars a lock until they are close enough to burn through. Only in Sortie.
---@field side_thrust? number # (-1..1) Slides a spacecraft toward its right wing. Only in Sortie.
---@field vertical_thrust? number # (-1..1) Slides a spacecraft toward its canopy. Only in Sortie.

--- Something that the entity's own sensors hold.
---@class Contact
---@field idx integer # The target's entity index. Indices are reused after a death.
---@field state "detected"|"locked"|"coasting" # In a search lobe, held in a track lobe, or out of view and only remembered.
---@field pos Vector # (m) Where the last check that saw it found it. **Trap:** It is renewed ten times a second, even while `age_s` is 0, and not at all in a coast. Extrapolate it to aim.
---@field vel Vector # (m/s) Its velocity at that check.
---@field age_s number # (s) 0 while it is in view; in a coast, the time since it was seen.
---@field reacted boolean # False until the pilot's reaction delay is over. **Trap:** A script that ignores it has instant reflexes at every difficulty.
---@field faction integer # The target's side; 0 is neutral, as missiles are. **Trap:** A script that ignores it attacks friends and missiles.
---@field sensor_types ("visual"|"ir"|"radar"|"laser")[] # The kinds of sensor that hold it.
---@field category "air_vehicle"|"ground_vehicle"|"naval_vehicle"|"structure"|"projectile"|"effect"|"player" # The target's entity category.

--- An entity found by `nearby_entities`.
---@class Nearby
---@field idx integer # Its entity index.
---@field pos Vector # (m) Its true position.

--- One bar of `sortie.weights`.
---
--- Only in Sortie.
---@class TaskWeight
---@field name string # The task's name.
---@field weight number # How much the pilot wants it.
---@field active? boolean # Whether it is being flown.
---@field parts? table<string, number> # The base and bonuses that add up to the weight, by name.
---@field source? function # The function that scored it, which the page can open.

--- What `sortie.marker` shows.
---
--- Only in Sortie.
---@class Marker
---@field pos Vector # (m) A world position.
---@field idx? integer # An entity that it rides on in place of `pos`, while that lives.
---@field text? string # Its caption; the name if absent.
---@field faction? integer # The side whose colour it has; neutral if absent.
---@field flag? boolean # Whether to draw a flag.
---@field radius? number # (m) Draws a ring of this size, on a stalk from the ground.

--- One loaded station.
---
--- Only in Sortie.
---@class Store
---@field station integer # Its number, for `weapon_station`.
---@field weapon string # The weapon's id.
---@field type "gun"|"missile"|"rocket"|"bomb"|"fuel"|"pod" # The kind of store.
---@field rounds integer # Shots left.
---@field selected boolean # Whether `release` acts on it.

--- The limits of a weapon.
---
--- Only in Sortie.
---@class Envelope
---@field guidance "ir"|"active-radar"|"semi-active-radar"|"laser"|"gps"|"anti-radiation"|"unguided" # How it finds its target.
---@field category "air-to-air"|"air-to-ground"|"air-to-sea"|"anti-radiation" # What it is meant for.
---@field min_range number # (m) How far it flies before it arms.
---@field max_range number # (m) The longest useful shot. For a guided store, designation and the seeker limit it too.
---@field half_angle number # (rad) How far off the nose a guided store can take a target; 0 for the rest.
---@field needs_lock boolean # Whether the contact must be `"locked"` at launch, and stay so.
---@field speed number # (m/s) Its top speed; 0 without a motor.
---@field blast_radius number # (m) How far its blast reaches.

--- An emitter that holds this entity.
---
--- Only in Sortie.
---@class RadarWarning
---@field idx integer # The emitter's entity index.
---@field pos Vector # (m) Where it is.
---@field faction integer # The emitter's side. Friends' radars are listed too.
---@field level "search"|"lock"|"launch" # `"launch"` while its radar missile guides on this entity.

--- A missile that is guiding on this entity.
---
--- Only in Sortie.
---@class MissileWarning
---@field idx integer # The missile's entity index.
---@field pos Vector # (m) Where it is.
---@field vel Vector # (m/s) Its velocity.
---@field guidance "ir"|"active-radar"|"semi-active-radar"|"laser"|"gps"|"anti-radiation"|"unguided" # Flares decoy `"ir"`, and chaff the radar kinds.

--- The size and role of a type. The fields from `max_speed` on are for spacecraft alone.
---
--- Only in Sortie.
---@class Craft
---@field type string # Its entity id.
---@field role "fighter"|"bomber"|"support"|"freighter"|"capital"|"carrier"|"sentry"|"asteroid"|"aircraft"|"ground"|"projectile" # The last three are for what has no `[ship]` table.
---@field spacecraft boolean # Whether it flies as one.
---@field big boolean # Whether it is a freighter, a capital ship or a carrier.
---@field armed boolean # Whether any station has a default store.
---@field has_bay boolean # Whether craft can fly into it.
---@field length number # (m) Of its hull, a capsule along the nose.
---@field radius number # (m) Of that capsule.
---@field max_hp number # Its hit points when whole.
---@field shield_points number # What a full quadrant of its shields takes; 0 without any.
---@field max_speed? number # (m/s) At full throttle.
---@field afterburner_speed? number # (m/s) The same as `max_speed` without an afterburner.
---@field reverse_speed? number # (m/s) At full `speedbrake` and no throttle.
---@field side_speed? number # (m/s) At full `side_thrust` or `vertical_thrust`.
---@field response? number # (s) The time constant with which its velocity follows.
---@field pitch_rate? number # (rad/s) At full `elevator`.
---@field yaw_rate? number # (rad/s) At full `rudder`.
---@field roll_rate? number # (rad/s) At full `aileron`.
---@field turn_response? number # (s) The time constant with which those rates follow.

--- An entity on this tick.
---
--- Only in Sortie.
---@class Scan
---@field pos Vector # (m) World position.
---@field vel Vector # (m/s) World velocity.
---@field quat Quaternion # Orientation.
---@field spin Vector # (rad/s) The world axis that it turns about, as long as the rate.
---@field faction integer # Its side.
---@field hull number # (0..1) Hit points left.
---@field ammo number # (0..1) The mean of what is left on the pilot's stations; 1 with none.
---@field afterburner number # (0..1) What is left of a spacecraft's reserve.
---@field lethality number # (0..1) Rises with the damage that it deals to its enemies, to 0.5 at 100 points. That damage fades by 63% in 20 s.
---@field shields? Shields # Nil without any.
---@field disabled boolean # Whether its engine is out.
---@field dying boolean # Whether it is a burning hulk, about to blow up.
---@field warping boolean # Whether it is on its way out.
---@field docked_to? integer # A ship that it is docked with, whichever of the two latched.
---@field riding boolean # Whether it is the one that latched, and so is carried by the other.
---@field in_bay? integer # The carrier that it is parked in, where nothing can harm it.

--- The charge of each quadrant.
---
--- Only in Sortie.
---@class Shields
---@field front number # (0..1) Within 45° of the nose.
---@field right number # (0..1) Round the right wing.
---@field rear number # (0..1) Within 45° of the tail.
---@field left number # (0..1) Round the left wing.

--- A part of a ship.
---
--- Only in Sortie.
---@class Subsystem
---@field name string # Such as `"engine"`, or `"turret:"` and the id of a turret.
---@field pos Vector # (m) Where it is now.
---@field health number # (0..1) 0 is knocked out.

--- A shot or a blast that struck.
---
--- Only in Sortie.
---@class LastHit
---@field by? integer # Who fired it, while that one lives.
---@field cause "gun"|"missile"|"rocket"|"bomb"|"blast" # What it was.
---@field damage number # All that this attacker has dealt it since another last hit it.
---@field age number # (s) How long ago.

--- A touch of two entities.
---
--- Only in Sortie.
---@class LastCollision
---@field with? integer # The other, while it lives.
---@field away Vector # The unit direction away from the other, as it then was.
---@field age number # (s) How long ago.

--- A store in flight.
---
--- Only in Sortie.
---@class Shot
---@field idx integer # Its entity index.
---@field pos Vector # (m) Where it is.
---@field vel Vector # (m/s) Its velocity.
---@field type "missile"|"rocket"|"bomb" # A missile whose blast reaches 50 m or more counts as a bomb.
---@field faction integer # Its shooter's side.
---@field by? integer # Its shooter, while that one lives.
---@field target? integer # What it is guiding on.
---@field weapon string # The weapon's id.
---@field damage number # What it deals at the centre of its blast.
---@field blast_radius number # (m) How far its blast reaches.

--- A blast that has yet to reach this entity.
---
--- Only in Sortie.
---@class ComingBlast
---@field kind "ship"|"bomb" # What blows up.
---@field idx? integer # The ship or the bomb; nil once a shockwave is spreading.
---@field pos Vector # (m) Its centre.
---@field radius number # (m) How far it reaches.
---@field seconds number # (s) Until it goes off or, once it has, until it arrives.

--- A dock port. Points and directions are in its ship's body axes.
---
--- Only in Sortie.
---@class Port
---@field id string # Its id.
---@field pos Vector # (m) Where it is.
---@field normal Vector # The unit direction straight out of it.
---@field partner? integer # The ship that is on it.
---@field mated_pos? Vector # (m) Where the centre of the ship that asks would be, docked there. Nil if that has no port.
---@field mated_quat? Quaternion # How that ship would then lie.

--- A passage into a carrier. Points are in the carrier's body axes.
---
--- Only in Sortie.
---@class Bay
---@field id string # Its id.
---@field path Vector[] # (m) From the berth to open space.
---@field radius number # (m) How far from the path a craft's centre may stray.
---@field open number # (0..1) The door, which lets craft through only at 1.

--- A sensor that a route hides from.
---
--- Only in Sortie.
---@class Lookout
---@field pos Vector # (m) Where it is.
---@field range? number # (m) How far it sees; without limit if absent.

--- A contact that is dangerous to be near.
---
--- Only in Sortie.
---@class Hazard
---@field idx integer # Its entity index.
---@field pos Vector # (m) Where it was last seen.
---@field vel Vector # (m/s) Its velocity then.
---@field radius number # (m) A store's blast radius, or an entity's collision radius.

--- What another script passed to `sortie.send`.
---
--- Only in Sortie.
---@class Message
---@field topic string # What it is about.
---@field data any # The listener's own copy.
---@field from integer # The sender's entity index.
---@field name string # The sender's name.
---@field faction integer # The sender's side.

--- The mission that is being flown.
---
--- Only in Sortie.
---@class Mission
---@field name string # Its title.
---@field sides string[] # The ids of its sides, by faction.
---@field objects MissionObject[] # In the order of the file.
---@field data table # Whatever its `data` key holds; empty without one.

--- An object of the mission, as it starts.
---
--- Only in Sortie.
---@class MissionObject
---@field id string # Its id.
---@field type string # Its entity type.
---@field side string # Its side's id.
---@field faction integer # Its side's number.
---@field pos Vector # (m) Where it starts.
---@field heading number # (degrees) Clockwise from north.
---@field ai? string # Its `ai:` line.
---@field idx? integer # Its entity index, while it lives.

--- What `sortie.spawn` creates.
---
--- Only in Sortie.
---@class SpawnOrder
---@field type string # An entity id.
---@field pos Vector # (m) A world position.
---@field heading? number # (degrees) Clockwise from north; 0 if absent.
---@field side? string # A side's id; neutral if absent or unknown.
---@field name? string # One word. A name that the run has used gets `#` and a number.
---@field ai? string # An `ai:` line. If absent, the type's `ai_script`, or else a loiter.
---@field speed? number # (m/s) 120 if absent.
---@field loadout? string[] # Weapon ids by station, as in a mission; `"-"` empties one.
---@field briefing any # What `sortie.briefing` gives its script. Limited as a message is.

--- The end of an entity.
---
--- Only in Sortie.
---@class Death
---@field idx integer # The index that it had, which another may have by now.
---@field name string # Its name, which no other ever has.
---@field faction integer # Its side.
---@field pos Vector # (m) Where it died.
---@field cause "gun"|"missile"|"rocket"|"bomb"|"blast"|"terrain"|"collision"|"over-g"|"ejected"|"removed"|"departed" # What ended it.
---@field by? string # The name of its killer.
---@field by_faction? integer # Its killer's side.

--- What this entity's own sensors hold: friends, ground units and missiles as well as enemies.
---@return Contact[] # At most 32, by rising `idx`.
function detected_contacts() end

--- Every live entity, this one included, in the 10 km cells of world XZ that a square touches.
---
--- **Trap:** There is no distance test and Y plays no part, so filter the result.
---@param cx number # (m) World X of the square's centre.
---@param cz number # (m) World Z of the square's centre.
---@param radius number # (m) Half the square's side.
---@return Nearby[] # Not ordered by distance.
function nearby_entities(cx, cz, radius) end

--- The true state of any live entity, seen or not.
---@param idx integer # An entity index.
---@return State? # Nil for an unknown or dead index.
function get_entity(idx) end

--- Runs the gamepad's two main motors.
---@param low_freq number # (0..1) The heavy motor.
---@param high_freq number # (0..1) The light motor.
---@param duration_ms number # (ms) At most 5000.
function rumble(low_freq, high_freq, duration_ms) end

--- Runs the trigger motors of a pad that has them.
---@param left number # (0..1) The left trigger.
---@param right number # (0..1) The right trigger.
---@param duration_ms number # (ms) At most 5000.
function rumble_triggers(left, right, duration_ms) end

--- Stops every motor now.
function stop_rumble() end

--- Geometry on the round Earth, and small steering laws. Angles and commands come back in single precision.
guidance = {}

--- The direction of the nose.
---@param quat Quaternion # The orientation, usually `state.quat`.
---@return Vector # A unit vector.
function guidance.body_forward(quat) end

--- The altitude of a point, anywhere on the planet.
---@param pos Vector # (m) A world position.
---@param radius? number # (m) The planet's radius. Default 6371000.
---@return number # (m) Above sea level.
function guidance.altitude(pos, radius) end

--- The latitude, longitude and altitude of a point.
---@param pos Vector # (m) A world position.
---@param radius? number # (m) The planet's radius. Default 6371000.
---@return Geodetic # Its angles are in degrees.
function guidance.geodetic(pos, radius) end

--- The height of the terrain straight below this entity.
---@return number? # (m) Above sea level; nil when unknown.
function guidance.ground_elevation() end

--- How far the nose points above the local horizon.
---@param quat Quaternion # The orientation, usually `state.quat`.
---@param pos Vector # (m) A world position.
---@param radius? number # (m) The planet's radius. Default 6371000.
---@return number # (rad) Positive nose up.
function guidance.pitch_of(quat, pos, radius) end

--- How far to turn, in the level plane, to face a point. The view draws every call.
---
--- **Trap:** Give the whole position. Away from the pole the ground is tilted against world XZ, so a target built with your own `pos.y` lies on another bearing.
---@param quat Quaternion # The orientation, usually `state.quat`.
---@param own_pos Vector # (m) The position, usually `state.pos`.
---@param target_pos Vector # (m) The point to face.
---@param radius? number # (m) The planet's radius. Default 6371000.
---@return number # (rad) From -π to π, positive to the right; 0 for a point straight above or below.
function guidance.heading_error(quat, own_pos, target_pos, radius) end

--- The pitch still needed to work off an altitude error, at 0.002 rad a metre and 30° at most.
---
--- **Trap:** Pitch is not climb: a slow aircraft can sink with its nose up. Prefer `elevator_for_altitude_hold`.
---@param quat Quaternion # The orientation, usually `state.quat`.
---@param own_pos Vector # (m) The position, usually `state.pos`.
---@param alt_error number # (m) Wanted altitude less present altitude.
---@param radius? number # (m) The planet's radius. Default 6371000.
---@return number # (rad) Wanted pitch less present pitch.
function guidance.pitch_error_from_alt(quat, own_pos, alt_error, radius) end

--- Elevator in proportion to a pitch error: full at 90°.
---@param pitch_error number # (rad) Positive to raise the nose.
---@return number # (-1..1) The elevator.
function guidance.elevator_from_pitch_error(pitch_error) end

--- Aileron in proportion to a heading error: full at 90°.
---
--- **Trap:** It ignores the present bank, so in a lasting turn the aircraft rolls on until it is inverted. Use `turn_aileron`.
---@param heading_error number # (rad) Positive to the right.
---@return number # (-1..1) The aileron.
function guidance.bank_to_turn_aileron(heading_error) end

--- Rolls to a bank of 1.5 times the heading error, and holds it.
---@param quat Quaternion # The orientation, usually `state.quat`.
---@param own_pos Vector # (m) The position, usually `state.pos`.
---@param heading_error number # (rad) Positive to the right.
---@param radius? number # (m) The planet's radius. Default 6371000.
---@param max_bank? number # (rad) Usually 0.436 on approach, 0.785 en route, 1.047 in formation and 1.396 in combat. Default 0.785.
---@return number # (-1..1) The aileron.
function guidance.turn_aileron(quat, own_pos, heading_error, radius, max_bank) end

--- Rudder at 0.3 of the aileron.
---
--- **Trap:** In a settled turn the aileron is centred, so this does nothing. Feed `sideslip` to `rudder_to_coordinate`.
---@param aileron number # (-1..1) The aileron.
---@return number # (-1..1) The rudder.
function guidance.coordinated_rudder(aileron) end

--- The angle by which the aircraft slides sideways.
---@param quat Quaternion # The orientation, usually `state.quat`.
---@param vel Vector # (m/s) The velocity, usually `state.vel`.
---@return number # (rad) Positive when the air comes from the right.
function guidance.sideslip(quat, vel) end

--- Rudder that works off sideslip: twice the angle.
---@param sideslip number # (rad) From `guidance.sideslip`.
---@return number # (-1..1) The rudder.
function guidance.rudder_to_coordinate(sideslip) end

--- Climbs or descends to an altitude, at 25 m/s at most, and holds it.
---
--- **Trap:** The default `max_aoa` is too little for a heavy or slow aircraft, which sinks; and without `pitch_rate` the hold is undamped.
---@param quat Quaternion # The orientation, usually `state.quat`.
---@param own_pos Vector # (m) The position, usually `state.pos`.
---@param vel Vector # (m/s) The velocity, usually `state.vel`.
---@param target_alt number # (m) Above sea level.
---@param radius? number # (m) The planet's radius. Default 6371000.
---@param max_aoa? number # (rad) The most angle of attack to ask for. Default 0.2.
---@param pitch_rate? number # (rad/s) The change of `pitch_of` since the last tick, over `dt`. Default 0.
---@return number # (-1..1) The elevator.
function guidance.elevator_for_altitude_hold(quat, own_pos, vel, target_alt, radius, max_aoa, pitch_rate) end

--- The steepest bank that a speed can afford.
---@param speed number # (m/s) The present speed.
---@param max_bank number # (rad) The bank wanted.
---@return number # (rad) 0 means too slow to turn.
function guidance.bank_limit_for_speed(speed, max_bank) end

--- Where a bomb dropped now would come down, with drag and wind.
---@param state State # The bomber.
---@param ground_alt number # (m) The target's altitude above sea level.
---@param wind? Vector # (m/s) The air's velocity. By default this tick's wind, with its gust.
---@param radius? number # (m) The planet's radius. Default 6371000.
---@return Impact? # Nil if the fall would take over two minutes.
function guidance.ccip(state, ground_alt, wind, radius) end

--- Directing a mission. Calls take effect at once, and an unknown name does nothing.
world = {}

--- Creates an entity. An aircraft starts at 120 m/s and loiters about the spot; its `ai_script` is not run.
---@param type_id string # An entity id, such as `"builtin:debug-entity"`.
---@param pos Vector # (m) A world position.
---@param heading number # (degrees) Clockwise from north.
---@param side? string # Its side; neutral if absent or unknown.
---@return integer # Its index, or -1.
function world.spawn(type_id, pos, heading, side) end

--- Kills an entity, crediting nobody.
---@param idx integer # An entity index.
function world.despawn(idx) end

--- Sets how two sides stand to each other, both ways.
---@param a string # An id from the mission's `sides`.
---@param b string # An id from the mission's `sides`.
---@param relation "friendly"|"neutral"|"hostile" # Sides start hostile.
function world.set_relationship(a, b, relation) end

--- Changes the music.
---@param state "menu"|"patrol"|"combat"|"success"|"debrief" # The mood.
function world.set_music_state(state) end

--- Sets how quickly all the zones of a side escalate.
---@param side string # An id from the mission's `sides`.
---@param level "peacetime"|"elevated"|"conflict"|"war_state" # The new level.
function world.set_alert_level(side, level) end

--- A side's alert level.
---@param side string # An id from the mission's `sides`.
---@return "peacetime"|"elevated"|"conflict"|"war_state" # `"peacetime"` for an unknown side.
function world.get_alert_level(side) end

--- How far a zone has escalated against an entity. Stages only report: acting on them is up to the script.
---@param idx integer # An entity index.
---@param zone_id string # An id from the mission's `airspace_zones`.
---@return "clean"|"in_zone"|"warned"|"intercept"|"hostile" # `"clean"` for an unknown entity or zone.
function world.get_zone_stage(idx, zone_id) end

--- Whether an entity is inside a zone now. A zone takes no notice of the side that owns it.
---@param idx integer # An entity index.
---@param zone_id string # An id from the mission's `airspace_zones`.
---@return boolean # False for an unknown entity or zone.
function world.is_in_zone(idx, zone_id) end

--- Ends the mission as a success. The first outcome is final.
function world.mission_success() end

--- Ends the mission as a failure. The first outcome is final.
function world.mission_failure() end

--- Credits a side with objectives.
---
--- **Trap:** Unlike the rest of `world`, it takes the side's number, not its id.
---@param faction integer # As in `state.faction`.
---@param count? integer # How many. Default 1.
function world.score_objective(faction, count) end

--- How long this script has run.
---@return number # (s) 0 as it loads, and 1/60 on its first tick.
function world.get_elapsed_time() end

--- Calls a function once, after a delay. A timer cannot be cancelled, and its function cannot yield.
---@param seconds number # (s) The delay.
---@param callback fun() # Runs before the entry point.
function world.timer(seconds, callback) end

--- Tests a condition on every tick, and calls a function the first time that it holds. If either raises, the pair is dropped.
---@param predicate fun(): any # The condition.
---@param callback fun() # Runs once, before the entry point.
function world.on_trigger(predicate, callback) end

--- Talking to the tower. A clearance is advice: the script still does the flying.
atc = {}

--- This aircraft's standing with the tower.
---@return "none"|"hold_short"|"cleared_takeoff"|"departed"|"inbound"|"pattern"|"cleared_to_land"|"go_around"|"landed" # `"none"` with ATC off.
function atc.clearance() end

--- Joins the queue of departures.
---@param airport_id? string # An airport; the nearest if absent.
---@return boolean # True if ATC is running, even when nothing came of the call.
function atc.request_takeoff(airport_id) end

--- Joins the arrivals, who are cleared nearest first. Outside strict mode, a cleared script that returns an empty table is flown in.
---@param airport_id? string # An airport; the nearest if absent.
---@return boolean # True if ATC is running, even when nothing came of the call.
function atc.request_landing(airport_id) end

--- Calls the tower, which answers and lists the aircraft as an arrival.
---@param airport_id? string # An airport; the nearest if absent.
---@return boolean # True if ATC is running, even when nothing came of the call.
function atc.inbound(airport_id) end

--- Launches neutral aircraft, which take off in turn and circle the field.
---@param airport_id string # An airport, such as `"builtin:airfield"`.
---@param type_id string # An entity id.
---@param count? integer # How many. Default 1.
---@return boolean # False for an unknown airport, a count below 1, or with ATC off.
function atc.scramble(airport_id, type_id, count) end

--- Stops or restarts an airport's departures.
---@param airport_id string # An airport, such as `"builtin:airfield"`.
---@param on boolean # True to stop them.
---@return boolean # True if ATC is running, even when nothing came of the call.
function atc.hold(airport_id, on) end

--- All that Sortie adds to the game.
---
--- **Trap:** It is nil in the game and in strict mode. Test it first, or use the `dev` module.
---
--- Only in Sortie.
sortie = {}

--- Adds a value, for this tick, to a curve that the plots panel can show.
---@param name string # The curve's name.
---@param value number # Its value now.
function sortie.plot(name, value) end

--- Draws a line in the view, for this tick.
---@param from Vector # (m) A world position.
---@param to Vector # (m) A world position.
---@param colour? "red"|"orange"|"yellow"|"green"|"cyan"|"blue"|"violet"|"white"|"grey"|string # A name or `"#rrggbb"`; the side's colour if absent.
function sortie.line(from, to, colour) end

--- Marks a point in the view, for this tick.
---@param pos Vector # (m) A world position.
---@param colour? "red"|"orange"|"yellow"|"green"|"cyan"|"blue"|"violet"|"white"|"grey"|string # A name or `"#rrggbb"`; the side's colour if absent.
function sortie.point(pos, colour) end

--- Writes text at a point in the view, for this tick.
---@param pos Vector # (m) A world position.
---@param text string # One short line.
---@param colour? "red"|"orange"|"yellow"|"green"|"cyan"|"blue"|"violet"|"white"|"grey"|string # A name or `"#rrggbb"`; the side's colour if absent.
function sortie.label(pos, text, colour) end

--- Shows how much the pilot wants each of its tasks, as bars. They stay until the next call.
---@param tasks TaskWeight[]|table<string, number> # A list of tasks, or weights by name.
---@param active? string # The task being flown. If absent, the one marked `active`, or else the heaviest.
function sortie.weights(tasks, active) end

--- Names what the pilot is doing, over the craft and on the timeline. It stays until the next call.
---@param name string # The mode.
---@param submode? string # The step within it. Default "".
---@param reason? string # Why. Only the call that changes the mode or submode sets it. Default "".
function sortie.mode(name, submode, reason) end

--- Shows a small table on the page, such as a scoreboard. It stays until the next call with its title.
---@param title string # The table's title.
---@param rows? (string|number)[][] # Rows of cells, headings first. Nil removes the table.
function sortie.board(title, rows) end

--- A number that a slider on the page sets. Called on each tick, it follows the slider in flight; called once as the script loads, moving the slider reruns.
---@param name string # Scripts that use one name share one slider.
---@param default number # The value until the slider is moved.
---@param min number # The slider's low end.
---@param max number # The slider's high end.
---@return number # The present value.
function sortie.param(name, default, min, max) end

--- Shows a flag, a goal or a base in the view. It stays until the next call with its name.
---@param name string # Tells it from the other markers of this script.
---@param marker? Marker # Nil removes it.
function sortie.marker(name, marker) end

--- This entity's own index.
---@return integer # As others see it in a contact.
function sortie.index() end

--- An entity's name: its id in the mission, or the one made when it spawned.
---@param idx? integer # An entity index; this entity if absent.
---@return string? # Nil for an unknown or dead index.
function sortie.name(idx) end

--- What is left on the stations that the pilot fires.
---@return Store[] # One entry for each station that was loaded, in order.
function sortie.stores() end

--- Where the weapon on a station can be used, from its own definition.
---@param station integer # Counted from 0.
---@return Envelope? # Nil for a station with no weapon.
function sortie.envelope(station) end

--- Sets whether `trigger` fires all the guns together, at the rate of the slowest. Unlinked, as at the start, it fires the first that has rounds.
---@param linked boolean # It stays so until the next call.
function sortie.link_guns(linked) end

--- The countermeasures left.
---@return integer # Chaff.
---@return integer # Flares.
function sortie.decoys() end

--- The radars and lasers that hold this entity.
---@return RadarWarning[] # At most 16, the gravest first and then the nearest.
function sortie.radar_warnings() end

--- The missiles that are guiding on this entity.
---@return MissileWarning[] # The nearest first.
function sortie.missile_warnings() end

--- What an entity's type is and can do. It never changes, so keep it.
---@param idx? integer # An entity index; this entity if absent.
---@return Craft? # Nil for an unknown or dead index.
function sortie.craft(idx) end

--- The present state of this entity, of one that is not hostile, or of a contact that is in view.
---@param idx? integer # An entity index; this entity if absent.
---@return Scan? # Nil for any other.
function sortie.scan(idx) end

--- The parts of a ship that can be aimed at. A hit harms those that it lands near, if it gets through the shields.
---@param idx? integer # An entity index; this entity if absent.
---@return Subsystem[] # Empty for what `sortie.scan` cannot see.
function sortie.subsystems(idx) end

--- The last shot or blast that struck this entity, or one that is not hostile, even if a shield stopped it.
---@param idx? integer # An entity index; this entity if absent.
---@return LastHit? # Nil if none has since it was last whole.
function sortie.last_hit(idx) end

--- The last time that this entity touched another.
---@return LastCollision? # Nil if it has not since it was last whole.
function sortie.last_collision() end

--- The missiles, rockets and bombs that its sensors have in view, or that are guiding on it.
---@param range? number # (m) How far to look. Default 3000.
---@return Shot[] # The nearest first.
function sortie.shots(range) end

--- The guided stores of this entity's side that are homing on another entity, seen or not.
---@param idx integer # The target's index.
---@return Shot[] # Empty for an unknown or dead index.
function sortie.inbound(idx) end

--- The blasts to come that are within 1.5 of their radii: burning ships, their shockwaves, and guided bombs with 6 s or less to run.
---@return ComingBlast[] # The soonest first.
function sortie.blasts() end

--- Evens out the quadrants, by half in a second. A call counts for the time since the last, up to a second.
function sortie.balance_shields() end

--- A ship's dock ports.
---@param idx? integer # An entity index; this entity if absent.
---@return Port[] # Empty for what `sortie.scan` cannot see.
function sortie.ports(idx) end

--- Latches this ship's first port to another's, which then carries it. They must meet within 1.5 m, 6° and 2.5 m/s. A support ship repairs and rearms for as long as it is latched.
---@param idx integer # The other ship's index.
---@param port? string # Its port's id; the nearest free one if absent.
---@return boolean # Whether the latch caught.
---@return string? # If not, why.
function sortie.latch(idx, port) end

--- Frees every port of this ship, whichever side latched it.
---@return boolean # False if it was not docked.
function sortie.unlatch() end

--- A carrier's bays.
---@param idx? integer # An entity index; this entity if absent.
---@return Bay[] # Empty for what `sortie.scan` cannot see.
function sortie.bays(idx) end

--- Opens a door, or keeps it open, for 3 s more. It never shuts on a craft that is inside the hull.
---@param idx integer # The other ship's index.
---@param bay? string # The bay's id; the first if absent.
---@return boolean # False if there is no such bay, or the carrier is hostile or dying.
function sortie.open_bay(idx, bay) end

--- Frees this ship from the berth where it is parked.
---@return boolean # False until the door is open and the passage is clear.
function sortie.leave_bay() end

--- Takes this ship aboard a carrier, and so out of the mission alive.
---@param idx integer # The other ship's index.
---@return boolean # False unless it is within 15 m and 20 m/s of a bay's berth.
function sortie.enter_bay(idx) end

--- Lights the warp drive. The ship runs straight ahead, whatever its controls, for 3 s, and then leaves the mission alive.
---@return boolean # False if its engine is out, or it is riding on another ship.
function sortie.warp_out() end

--- Blows this entity up, crediting nobody. It works on any entity.
function sortie.self_destruct() end

--- The height of the ground below any point, as a map would tell it.
---@param pos Vector # (m) A world position.
---@return number # (m) Above sea level.
function sortie.elevation(pos) end

--- A low route over the mission's navigation graph, which keeps to valleys and, where it can, out of sight.
---
--- **Trap:** A search is charged by the nodes and sight lines that it tries. Ask once and keep the answer.
---@param from Vector # (m) A world position.
---@param to Vector # (m) A world position.
---@param height? number # (m) Above the ground. Default 150.
---@param hidden_from? Lookout[] # The sensors to hide from.
---@return Vector[]? # A point for each node; nil if the mission has no graph, or it has no such route.
---@return number # (m) How much of the route a sensor can see.
function sortie.path(from, to, height, hidden_from) end

--- The contacts to steer round: bombs, rockets, and whatever has `ai_avoid` in its definition. Those that the pilot has yet to react to are left out, and so are its own stores.
---@return Hazard[] # By rising index.
function sortie.hazards() end

--- Speaks a line on the radio, for people to read in the console. No script hears it.
---@param text string # One short line.
function sortie.say(text) end

--- Sends a copy of some data to other scripts, which can receive it from the next tick on. Range and terrain play no part.
---@param topic string # What it is about.
---@param data? any # A number, string or boolean, or tables of them: 4,000 keys and values at most, 16 deep.
---@param to? integer|string # An entity index, the id of a side, or `"all"`. The sender's own side if absent.
---@return boolean # False if there is no such entity or side, or the air is full.
function sortie.send(topic, data, to) end

--- The messages that have come since the last call. One that waits for more than 10 s is lost.
---@return Message[] # Oldest first. Of a flood, the rest waits for the next call.
function sortie.receive() end

--- What the mission file lists.
---
--- **Trap:** As a script loads, the objects after its own have no `idx` yet.
---@return Mission # A fresh copy.
function sortie.mission() end

--- Reads `data/<name>.toml` from the mission's pack, or else from a pack that it can see. It raises if the file is missing or faulty.
---@param name string # Without the folder and the extension.
---@return table # A fresh copy. Whole numbers are integers.
function sortie.data(name) end

--- The world position that a mission file would write as `[x, altitude, z]`.
---@param x number # (m) East of the anchor or, with no anchor, world X.
---@param altitude number # (m) Above sea level or, with no anchor, world Y.
---@param z number # (m) North of the anchor or, with no anchor, world Z.
---@return Vector # (m) The position.
function sortie.place(x, altitude, z) end

--- Creates an entity with a controller of your choice, whose script loads at once. A tick has room for about 16.
---
--- **Trap:** It raises as the script loads. Call it from the entry point or a timer.
---@param order SpawnOrder # What to create.
---@return integer? # Its index, or nil with the reason in the log.
function sortie.spawn(order) end

--- An entity's controller, as an `ai:` line names it.
---@param idx? integer # An entity index; this entity if absent.
---@return string? # Nil for an entity with none, and for a script that is still loading.
function sortie.controller(idx) end

--- Hands an entity to another controller.
---
--- **Trap:** It raises as the script loads. Call it from the entry point or a timer.
---@param idx integer # An entity index.
---@param ai string # An `ai:` line, such as `"lua ace"` or `"sam 5000"`.
---@param briefing? any # What `sortie.briefing` gives the new script.
---@return boolean # False, with the reason in the log, if nothing changed.
function sortie.set_controller(idx, ai, briefing) end

--- What the script that started this one passed to it.
---@return any # A fresh copy; nil for a script that the mission started.
function sortie.briefing() end

--- Who has died since the last call, projectiles aside. A death is listed from the next tick on, for 10 s.
---@return Death[] # Oldest first.
function sortie.deaths() end

--- Sets a side's score, which `world.score_objective` can only raise.
---@param side string # The side's id.
---@param score number # More is better.
function sortie.set_score(side, score) end

--- Ends the mission with the result of a game, which expectations, the arena and the tuner then go by. Its outcome is a success, whoever won. The first ending is final.
---@param side? string # The winner's id; nil for a draw.
---@param scores? table<string, number> # By the id of a side; more is better. A side that is left out keeps its score.
function sortie.declare_winner(side, scores) end

--- Gives back hit points. At full health, lost subsystems and seats work again too.
---@param idx integer # An entity index.
---@param points? number # How many; all if absent.
---@return boolean # False for an unknown or dead index.
function sortie.heal(idx, points) end

--- Refills every station that was loaded, and the decoys.
---@param idx integer # An entity index.
---@return boolean # False for an unknown or dead index.
function sortie.rearm(idx) end

--- Fills the tanks.
---@param idx integer # An entity index.
---@return boolean # False for an unknown or dead index.
function sortie.refuel(idx) end
