<?xml version="1.0" encoding="UTF-8"?>
<Document labels="model-labelled">
  <Relation genre="memoir" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Kasabamızın tek yazlık sineması, zeytinyağı fabrikasıyla mezarlığın arasındaki arsaya 1961 baharında kurulmuştu</Text><BeginOffset>22</BeginOffset><EndOffset>133</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Sahibi Arnavut Rıza Bey, makinisti babamdı</Text><BeginOffset>135</BeginOffset><EndOffset>177</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Sahibi Arnavut Rıza Bey, makinisti babamdı</Text><BeginOffset>135</BeginOffset><EndOffset>177</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Dört yüz tahta iskemle, kaçırılmasın diye birbirine uzun çıtalarla çakılmıştı</Text><BeginOffset>179</BeginOffset><EndOffset>256</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Contingency: Purpose: Arg2-as-goal" type="EXPLICIT">
    <Conn><Span><Text>diye</Text><BeginOffset>216</BeginOffset><EndOffset>220</EndOffset></Span></Conn>
    <Arg1><Span><Text>birbirine uzun çıtalarla çakılmıştı</Text><BeginOffset>221</BeginOffset><EndOffset>256</EndOffset></Span></Arg1>
    <Arg2><Span><Text>kaçırılmasın</Text><BeginOffset>203</BeginOffset><EndOffset>215</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bu yüzden">
    <Conn/>
    <Arg1><Span><Text>Dört yüz tahta iskemle, kaçırılmasın diye birbirine uzun çıtalarla çakılmıştı</Text><BeginOffset>179</BeginOffset><EndOffset>256</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Sıranın başındaki müşteri gülünce sonundaki de sallanırdı</Text><BeginOffset>258</BeginOffset><EndOffset>315</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>gülünce</Text><BeginOffset>284</BeginOffset><EndOffset>291</EndOffset></Span></Conn>
    <Arg1><Span><Text>sonundaki de sallanırdı</Text><BeginOffset>292</BeginOffset><EndOffset>315</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Sıranın başındaki müşteri gülünce</Text><BeginOffset>258</BeginOffset><EndOffset>291</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ayrıca">
    <Conn/>
    <Arg1><Span><Text>Dört yüz tahta iskemle, kaçırılmasın diye birbirine uzun çıtalarla çakılmıştı. Sıranın başındaki müşteri gülünce sonundaki de sallanırdı</Text><BeginOffset>179</BeginOffset><EndOffset>315</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Perde dediğimiz şey, her mayısta yeniden kireçlenen yüksek bir duvardan ibaretti</Text><BeginOffset>317</BeginOffset><EndOffset>397</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="öyle ki">
    <Conn/>
    <Arg1><Span><Text>Perde dediğimiz şey, her mayısta yeniden kireçlenen yüksek bir duvardan ibaretti</Text><BeginOffset>317</BeginOffset><EndOffset>397</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Nice meşhur artistin yüzünde kertenkele gezdiğini görmüşümdür</Text><BeginOffset>399</BeginOffset><EndOffset>460</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Nice meşhur artistin yüzünde kertenkele gezdiğini görmüşümdür</Text><BeginOffset>399</BeginOffset><EndOffset>460</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Makine dairesine ilk defa dokuz yaşımda alındım</Text><BeginOffset>462</BeginOffset><EndOffset>509</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Makine dairesine ilk defa dokuz yaşımda alındım</Text><BeginOffset>462</BeginOffset><EndOffset>509</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Burası, dik bir demir merdivenle çıkılan, yanık kömür ve aseton kokulu, fırın gibi bir odacıktı</Text><BeginOffset>511</BeginOffset><EndOffset>606</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bu yüzden">
    <Conn/>
    <Arg1><Span><Text>Burası, dik bir demir merdivenle çıkılan, yanık kömür ve aseton kokulu, fırın gibi bir odacıktı</Text><BeginOffset>511</BeginOffset><EndOffset>606</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Babam atletle çalışır, boynundaki ıslak havluyu ikide bir kovaya daldırırdı</Text><BeginOffset>608</BeginOffset><EndOffset>683</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Babam atletle çalışır</Text><BeginOffset>608</BeginOffset><EndOffset>629</EndOffset></Span></Arg1>
    <Arg2><Span><Text>boynundaki ıslak havluyu ikide bir kovaya daldırırdı</Text><BeginOffset>631</BeginOffset><EndOffset>683</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Babam atletle çalışır, boynundaki ıslak havluyu ikide bir kovaya daldırırdı</Text><BeginOffset>608</BeginOffset><EndOffset>683</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Evde ağzından dirhemle laf çıkan bu adam orada adeta başka biri olurdu</Text><BeginOffset>685</BeginOffset><EndOffset>755</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Evde ağzından dirhemle laf çıkan bu adam orada adeta başka biri olurdu</Text><BeginOffset>685</BeginOffset><EndOffset>755</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Artistlerle beraber konuşur, kötü adama küfreder, şarkılara ıslıkla katılırdı</Text><BeginOffset>757</BeginOffset><EndOffset>834</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Artistlerle beraber konuşur</Text><BeginOffset>757</BeginOffset><EndOffset>784</EndOffset></Span></Arg1>
    <Arg2><Span><Text>kötü adama küfreder</Text><BeginOffset>786</BeginOffset><EndOffset>805</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>kötü adama küfreder</Text><BeginOffset>786</BeginOffset><EndOffset>805</EndOffset></Span></Arg1>
    <Arg2><Span><Text>şarkılara ıslıkla katılırdı</Text><BeginOffset>807</BeginOffset><EndOffset>834</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Artistlerle beraber konuşur, kötü adama küfreder, şarkılara ıslıkla katılırdı</Text><BeginOffset>757</BeginOffset><EndOffset>834</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Annemin onun bu halini ömründe bir kere olsun görmediğini sanıyorum</Text><BeginOffset>836</BeginOffset><EndOffset>903</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Annemin onun bu halini ömründe bir kere olsun görmediğini sanıyorum</Text><BeginOffset>836</BeginOffset><EndOffset>903</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Benim vazifem, biten makaraları geri sarmak ve kopan parçaları yerden toplamaktı</Text><BeginOffset>905</BeginOffset><EndOffset>985</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>949</BeginOffset><EndOffset>951</EndOffset></Span></Conn>
    <Arg1><Span><Text>Benim vazifem, biten makaraları geri sarmak</Text><BeginOffset>905</BeginOffset><EndOffset>948</EndOffset></Span></Arg1>
    <Arg2><Span><Text>kopan parçaları yerden toplamaktı</Text><BeginOffset>952</BeginOffset><EndOffset>985</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Contingency: Cause: Result" type="ALTLEX">
    <Conn><Span><Text>Bunun karşılığında</Text><BeginOffset>987</BeginOffset><EndOffset>1005</EndOffset></Span></Conn>
    <Arg1><Span><Text>Benim vazifem, biten makaraları geri sarmak ve kopan parçaları yerden toplamaktı</Text><BeginOffset>905</BeginOffset><EndOffset>985</EndOffset></Span></Arg1>
    <Arg2><Span><Text>her gece bir şişe gazoz alırdım</Text><BeginOffset>1006</BeginOffset><EndOffset>1037</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Bunun karşılığında her gece bir şişe gazoz alırdım</Text><BeginOffset>987</BeginOffset><EndOffset>1037</EndOffset></Span></Arg1>
    <Arg2><Span><Text>O yıllarda kopya pahalı olduğundan aynı filmi yedi kilometre ötedeki nahiyenin sinemasıyla ortak kiralardık</Text><BeginOffset>1039</BeginOffset><EndOffset>1146</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>olduğundan</Text><BeginOffset>1063</BeginOffset><EndOffset>1073</EndOffset></Span></Conn>
    <Arg1><Span><Text>aynı filmi yedi kilometre ötedeki nahiyenin sinemasıyla ortak kiralardık</Text><BeginOffset>1074</BeginOffset><EndOffset>1146</EndOffset></Span></Arg1>
    <Arg2><Span><Text>O yıllarda kopya pahalı olduğundan</Text><BeginOffset>1039</BeginOffset><EndOffset>1073</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>O yıllarda kopya pahalı olduğundan aynı filmi yedi kilometre ötedeki nahiyenin sinemasıyla ortak kiralardık</Text><BeginOffset>1039</BeginOffset><EndOffset>1146</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Onlar yarım saat geç başlardı</Text><BeginOffset>1148</BeginOffset><EndOffset>1177</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Onlar yarım saat geç başlardı</Text><BeginOffset>1148</BeginOffset><EndOffset>1177</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bizde biten makarayı Topal Şevket motosikletinin sepetine koyduğu gibi yola düşerdi</Text><BeginOffset>1179</BeginOffset><EndOffset>1262</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Temporal: Asynchronous: Succession" type="EXPLICIT">
    <Conn><Span><Text>gibi</Text><BeginOffset>1245</BeginOffset><EndOffset>1249</EndOffset></Span></Conn>
    <Arg1><Span><Text>yola düşerdi</Text><BeginOffset>1250</BeginOffset><EndOffset>1262</EndOffset></Span></Arg1>
    <Arg2><Span><Text>motosikletinin sepetine koyduğu</Text><BeginOffset>1213</BeginOffset><EndOffset>1244</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Bizde biten makarayı Topal Şevket motosikletinin sepetine koyduğu gibi yola düşerdi</Text><BeginOffset>1179</BeginOffset><EndOffset>1262</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu düzen üç yaz boyunca saat gibi işledi</Text><BeginOffset>1264</BeginOffset><EndOffset>1304</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>Ne ki</Text><BeginOffset>1306</BeginOffset><EndOffset>1311</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bu düzen üç yaz boyunca saat gibi işledi</Text><BeginOffset>1264</BeginOffset><EndOffset>1304</EndOffset></Span></Arg1>
    <Arg2><Span><Text>dördüncü yaz, sıranın bizde değil onlarda olduğu bir cumartesi gecesi, Şevket son makarayla birlikte ortadan kayboldu</Text><BeginOffset>1312</BeginOffset><EndOffset>1429</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>Meğer</Text><BeginOffset>1431</BeginOffset><EndOffset>1436</EndOffset></Span></Conn>
    <Arg1><Span><Text>Ne ki dördüncü yaz, sıranın bizde değil onlarda olduğu bir cumartesi gecesi, Şevket son makarayla birlikte ortadan kayboldu</Text><BeginOffset>1306</BeginOffset><EndOffset>1429</EndOffset></Span></Arg1>
    <Arg2><Span><Text>dere köprüsünde bir eşeğe çarpmış</Text><BeginOffset>1437</BeginOffset><EndOffset>1470</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Ne ki dördüncü yaz, sıranın bizde değil onlarda olduğu bir cumartesi gecesi, Şevket son makarayla birlikte ortadan kayboldu. Meğer dere köprüsünde bir eşeğe çarpmış</Text><BeginOffset>1306</BeginOffset><EndOffset>1470</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Film, kör kızın gözlerindeki sargıların açılacağı yerde kesilmişti</Text><BeginOffset>1472</BeginOffset><EndOffset>1538</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="bunun üzerine">
    <Conn/>
    <Arg1><Span><Text>Film, kör kızın gözlerindeki sargıların açılacağı yerde kesilmişti</Text><BeginOffset>1472</BeginOffset><EndOffset>1538</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ahali on dakika kadar sabırla çekirdek çitledi</Text><BeginOffset>1540</BeginOffset><EndOffset>1586</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Temporal: Asynchronous: Precedence" type="EXPLICIT">
    <Conn><Span><Text>Sonra</Text><BeginOffset>1588</BeginOffset><EndOffset>1593</EndOffset></Span></Conn>
    <Arg1><Span><Text>Ahali on dakika kadar sabırla çekirdek çitledi</Text><BeginOffset>1540</BeginOffset><EndOffset>1586</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ıslıklar başladı</Text><BeginOffset>1594</BeginOffset><EndOffset>1610</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="ardından">
    <Conn/>
    <Arg1><Span><Text>Sonra ıslıklar başladı</Text><BeginOffset>1588</BeginOffset><EndOffset>1610</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Arka sıralardan perdeye doğru bir şişe uçtuğu sırada Rıza Bey bembeyaz bir yüzle merdivende göründü</Text><BeginOffset>1612</BeginOffset><EndOffset>1711</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>sırada</Text><BeginOffset>1658</BeginOffset><EndOffset>1664</EndOffset></Span></Conn>
    <Arg1><Span><Text>Rıza Bey bembeyaz bir yüzle merdivende göründü</Text><BeginOffset>1665</BeginOffset><EndOffset>1711</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Arka sıralardan perdeye doğru bir şişe uçtuğu</Text><BeginOffset>1612</BeginOffset><EndOffset>1657</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Contingency: Cause: Reason" type="IMPLICIT" inserted="çünkü">
    <Conn/>
    <Arg1><Span><Text>Rıza Bey bembeyaz bir yüzle merdivende göründü</Text><BeginOffset>1665</BeginOffset><EndOffset>1711</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ya paraları geri verecek ya da iskemlelerinin kırılmasını seyredecekti</Text><BeginOffset>1713</BeginOffset><EndOffset>1783</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Expansion: Disjunction" type="EXPLICIT">
    <Conn><Span><Text>Ya</Text><BeginOffset>1713</BeginOffset><EndOffset>1715</EndOffset></Span><Span><Text>ya da</Text><BeginOffset>1738</BeginOffset><EndOffset>1743</EndOffset></Span></Conn>
    <Arg1><Span><Text>paraları geri verecek</Text><BeginOffset>1716</BeginOffset><EndOffset>1737</EndOffset></Span></Arg1>
    <Arg2><Span><Text>iskemlelerinin kırılmasını seyredecekti</Text><BeginOffset>1744</BeginOffset><EndOffset>1783</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bunun üzerine">
    <Conn/>
    <Arg1><Span><Text>Ya paraları geri verecek ya da iskemlelerinin kırılmasını seyredecekti</Text><BeginOffset>1713</BeginOffset><EndOffset>1783</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Babam hiçbir şey söylemeden gömleğini giydi, düğmelerini boğazına kadar ilikledi ve aşağı indi</Text><BeginOffset>1785</BeginOffset><EndOffset>1879</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Expansion: Manner: Arg2-as-manner" type="EXPLICIT">
    <Conn><Span><Text>söylemeden</Text><BeginOffset>1802</BeginOffset><EndOffset>1812</EndOffset></Span></Conn>
    <Arg1><Span><Text>gömleğini giydi</Text><BeginOffset>1813</BeginOffset><EndOffset>1828</EndOffset></Span></Arg1>
    <Arg2><Span><Text>hiçbir şey söylemeden</Text><BeginOffset>1791</BeginOffset><EndOffset>1812</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Babam hiçbir şey söylemeden gömleğini giydi</Text><BeginOffset>1785</BeginOffset><EndOffset>1828</EndOffset></Span></Arg1>
    <Arg2><Span><Text>düğmelerini boğazına kadar ilikledi</Text><BeginOffset>1830</BeginOffset><EndOffset>1865</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>1866</BeginOffset><EndOffset>1868</EndOffset></Span></Conn>
    <Arg1><Span><Text>düğmelerini boğazına kadar ilikledi</Text><BeginOffset>1830</BeginOffset><EndOffset>1865</EndOffset></Span></Arg1>
    <Arg2><Span><Text>aşağı indi</Text><BeginOffset>1869</BeginOffset><EndOffset>1879</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Babam hiçbir şey söylemeden gömleğini giydi, düğmelerini boğazına kadar ilikledi ve aşağı indi</Text><BeginOffset>1785</BeginOffset><EndOffset>1879</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Filmi öğleden sonra provada bir kere görmüştü</Text><BeginOffset>1881</BeginOffset><EndOffset>1926</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="sonra">
    <Conn/>
    <Arg1><Span><Text>Babam hiçbir şey söylemeden gömleğini giydi, düğmelerini boğazına kadar ilikledi ve aşağı indi. Filmi öğleden sonra provada bir kere görmüştü</Text><BeginOffset>1785</BeginOffset><EndOffset>1926</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Onu küçük pencereden seyrettim</Text><BeginOffset>1928</BeginOffset><EndOffset>1958</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Onu küçük pencereden seyrettim</Text><BeginOffset>1928</BeginOffset><EndOffset>1958</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Boş duvarın önüne geçip hikâyenin geri kalanını anlatmaya koyuldu</Text><BeginOffset>1960</BeginOffset><EndOffset>2025</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Temporal: Asynchronous: Succession" type="EXPLICIT">
    <Conn><Span><Text>geçip</Text><BeginOffset>1978</BeginOffset><EndOffset>1983</EndOffset></Span></Conn>
    <Arg1><Span><Text>hikâyenin geri kalanını anlatmaya koyuldu</Text><BeginOffset>1984</BeginOffset><EndOffset>2025</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Boş duvarın önüne geçip</Text><BeginOffset>1960</BeginOffset><EndOffset>1983</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Boş duvarın önüne geçip hikâyenin geri kalanını anlatmaya koyuldu</Text><BeginOffset>1960</BeginOffset><EndOffset>2025</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Sesi önce titriyordu, fakat doktorun odaya girdiği sahnede açıldı</Text><BeginOffset>2027</BeginOffset><EndOffset>2092</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Comparison: Contrast" type="EXPLICIT">
    <Conn><Span><Text>fakat</Text><BeginOffset>2049</BeginOffset><EndOffset>2054</EndOffset></Span></Conn>
    <Arg1><Span><Text>Sesi önce titriyordu</Text><BeginOffset>2027</BeginOffset><EndOffset>2047</EndOffset></Span></Arg1>
    <Arg2><Span><Text>doktorun odaya girdiği sahnede açıldı</Text><BeginOffset>2055</BeginOffset><EndOffset>2092</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="öyle ki">
    <Conn/>
    <Arg1><Span><Text>fakat doktorun odaya girdiği sahnede açıldı</Text><BeginOffset>2049</BeginOffset><EndOffset>2092</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Hem doktor oluyor hem de kızın zalim amcasını oynuyordu</Text><BeginOffset>2094</BeginOffset><EndOffset>2149</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>Hem</Text><BeginOffset>2094</BeginOffset><EndOffset>2097</EndOffset></Span><Span><Text>hem de</Text><BeginOffset>2112</BeginOffset><EndOffset>2118</EndOffset></Span></Conn>
    <Arg1><Span><Text>doktor oluyor</Text><BeginOffset>2098</BeginOffset><EndOffset>2111</EndOffset></Span></Arg1>
    <Arg2><Span><Text>kızın zalim amcasını oynuyordu</Text><BeginOffset>2119</BeginOffset><EndOffset>2149</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Hem doktor oluyor hem de kızın zalim amcasını oynuyordu</Text><BeginOffset>2094</BeginOffset><EndOffset>2149</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Sargıları, elinde sahiden bir bez varmışçasına ağır ağır çözdü</Text><BeginOffset>2151</BeginOffset><EndOffset>2213</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Comparison: Similarity" type="EXPLICIT">
    <Conn><Span><Text>varmışçasına</Text><BeginOffset>2185</BeginOffset><EndOffset>2197</EndOffset></Span></Conn>
    <Arg1><Span><Text>ağır ağır çözdü</Text><BeginOffset>2198</BeginOffset><EndOffset>2213</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Sargıları, elinde sahiden bir bez varmışçasına</Text><BeginOffset>2151</BeginOffset><EndOffset>2197</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Temporal: Synchronous" type="IMPLICIT" inserted="o sırada">
    <Conn/>
    <Arg1><Span><Text>Sargıları, elinde sahiden bir bez varmışçasına ağır ağır çözdü</Text><BeginOffset>2151</BeginOffset><EndOffset>2213</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Koca bahçede çıt çıkmıyordu</Text><BeginOffset>2215</BeginOffset><EndOffset>2242</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Expansion: Level-of-detail: Arg2-as-detail" type="EXPLICIT">
    <Conn><Span><Text>Öyle ki</Text><BeginOffset>2244</BeginOffset><EndOffset>2251</EndOffset></Span></Conn>
    <Arg1><Span><Text>Koca bahçede çıt çıkmıyordu</Text><BeginOffset>2215</BeginOffset><EndOffset>2242</EndOffset></Span></Arg1>
    <Arg2><Span><Text>fabrikanın bekçisinin öksürüğünü duyuyorduk</Text><BeginOffset>2252</BeginOffset><EndOffset>2295</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="sonra">
    <Conn/>
    <Arg1><Span><Text>Koca bahçede çıt çıkmıyordu. Öyle ki fabrikanın bekçisinin öksürüğünü duyuyorduk</Text><BeginOffset>2215</BeginOffset><EndOffset>2295</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kız sevgilisini ilk bakışta tanıdığı vakit kadınlar hıçkırarak birbirlerine sarıldılar</Text><BeginOffset>2297</BeginOffset><EndOffset>2383</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>vakit</Text><BeginOffset>2334</BeginOffset><EndOffset>2339</EndOffset></Span></Conn>
    <Arg1><Span><Text>kadınlar hıçkırarak birbirlerine sarıldılar</Text><BeginOffset>2340</BeginOffset><EndOffset>2383</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kız sevgilisini ilk bakışta tanıdığı</Text><BeginOffset>2297</BeginOffset><EndOffset>2333</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Expansion: Manner: Arg2-as-manner" type="EXPLICIT">
    <Conn><Span><Text>hıçkırarak</Text><BeginOffset>2349</BeginOffset><EndOffset>2359</EndOffset></Span></Conn>
    <Arg1><Span><Text>birbirlerine sarıldılar</Text><BeginOffset>2360</BeginOffset><EndOffset>2383</EndOffset></Span></Arg1>
    <Arg2><Span><Text>hıçkırarak</Text><BeginOffset>2349</BeginOffset><EndOffset>2359</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="sonuçta">
    <Conn/>
    <Arg1><Span><Text>Kız sevgilisini ilk bakışta tanıdığı vakit kadınlar hıçkırarak birbirlerine sarıldılar</Text><BeginOffset>2297</BeginOffset><EndOffset>2383</EndOffset></Span></Arg1>
    <Arg2><Span><Text>O gece bir tek kişi bile parasını istemedi</Text><BeginOffset>2385</BeginOffset><EndOffset>2427</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Expansion: Substitution: Arg2-as-subst" type="EXPLICIT">
    <Conn><Span><Text>Tersine</Text><BeginOffset>2429</BeginOffset><EndOffset>2436</EndOffset></Span></Conn>
    <Arg1><Span><Text>O gece bir tek kişi bile parasını istemedi</Text><BeginOffset>2385</BeginOffset><EndOffset>2427</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bazıları çıkışta babamın cebine sigara sokuşturdu</Text><BeginOffset>2438</BeginOffset><EndOffset>2487</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="sonra">
    <Conn/>
    <Arg1><Span><Text>O gece bir tek kişi bile parasını istemedi. Tersine, bazıları çıkışta babamın cebine sigara sokuşturdu</Text><BeginOffset>2385</BeginOffset><EndOffset>2487</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ertesi akşam makara geldi ve aynı seyirci filmin aslını görmek üzere bahçeyi yeniden doldurdu</Text><BeginOffset>2489</BeginOffset><EndOffset>2582</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>2515</BeginOffset><EndOffset>2517</EndOffset></Span></Conn>
    <Arg1><Span><Text>Ertesi akşam makara geldi</Text><BeginOffset>2489</BeginOffset><EndOffset>2514</EndOffset></Span></Arg1>
    <Arg2><Span><Text>aynı seyirci filmin aslını görmek üzere bahçeyi yeniden doldurdu</Text><BeginOffset>2518</BeginOffset><EndOffset>2582</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Contingency: Purpose: Arg2-as-goal" type="EXPLICIT">
    <Conn><Span><Text>üzere</Text><BeginOffset>2552</BeginOffset><EndOffset>2557</EndOffset></Span></Conn>
    <Arg1><Span><Text>bahçeyi yeniden doldurdu</Text><BeginOffset>2558</BeginOffset><EndOffset>2582</EndOffset></Span></Arg1>
    <Arg2><Span><Text>filmin aslını görmek</Text><BeginOffset>2531</BeginOffset><EndOffset>2551</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>o zaman</Text><BeginOffset>2592</BeginOffset><EndOffset>2599</EndOffset></Span></Conn>
    <Arg1><Span><Text>Ertesi akşam makara geldi ve aynı seyirci filmin aslını görmek üzere bahçeyi yeniden doldurdu</Text><BeginOffset>2489</BeginOffset><EndOffset>2582</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Hakikat</Text><BeginOffset>2584</BeginOffset><EndOffset>2591</EndOffset></Span><Span><Text>ortaya çıktı</Text><BeginOffset>2600</BeginOffset><EndOffset>2612</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Hakikat o zaman ortaya çıktı</Text><BeginOffset>2584</BeginOffset><EndOffset>2612</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Filmde ameliyat başarısız oluyor, delikanlı da askere gidiyordu</Text><BeginOffset>2614</BeginOffset><EndOffset>2677</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>da</Text><BeginOffset>2658</BeginOffset><EndOffset>2660</EndOffset></Span></Conn>
    <Arg1><Span><Text>Filmde ameliyat başarısız oluyor</Text><BeginOffset>2614</BeginOffset><EndOffset>2646</EndOffset></Span></Arg1>
    <Arg2><Span><Text>delikanlı</Text><BeginOffset>2648</BeginOffset><EndOffset>2657</EndOffset></Span><Span><Text>askere gidiyordu</Text><BeginOffset>2661</BeginOffset><EndOffset>2677</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Contingency: Cause+Belief: Result+Belief" type="IMPLICIT" inserted="demek ki">
    <Conn/>
    <Arg1><Span><Text>Filmde ameliyat başarısız oluyor, delikanlı da askere gidiyordu</Text><BeginOffset>2614</BeginOffset><EndOffset>2677</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Babam sonunu beğenmediği için düpedüz uydurmuştu</Text><BeginOffset>2679</BeginOffset><EndOffset>2727</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>için</Text><BeginOffset>2704</BeginOffset><EndOffset>2708</EndOffset></Span></Conn>
    <Arg1><Span><Text>düpedüz uydurmuştu</Text><BeginOffset>2709</BeginOffset><EndOffset>2727</EndOffset></Span></Arg1>
    <Arg2><Span><Text>sonunu beğenmediği</Text><BeginOffset>2685</BeginOffset><EndOffset>2703</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Comparison: Concession: Arg2-as-denier" type="IMPLICIT" inserted="ama">
    <Conn/>
    <Arg1><Span><Text>Babam sonunu beğenmediği için düpedüz uydurmuştu</Text><BeginOffset>2679</BeginOffset><EndOffset>2727</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kasaba halkı ona kızacağına filmcilere kızdı</Text><BeginOffset>2729</BeginOffset><EndOffset>2773</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Expansion: Substitution: Arg1-as-subst" type="EXPLICIT">
    <Conn><Span><Text>kızacağına</Text><BeginOffset>2746</BeginOffset><EndOffset>2756</EndOffset></Span></Conn>
    <Arg1><Span><Text>filmcilere kızdı</Text><BeginOffset>2757</BeginOffset><EndOffset>2773</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ona kızacağına</Text><BeginOffset>2742</BeginOffset><EndOffset>2756</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="hatta">
    <Conn/>
    <Arg1><Span><Text>Kasaba halkı ona kızacağına filmcilere kızdı</Text><BeginOffset>2729</BeginOffset><EndOffset>2773</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yıllarca, yanlış olanın makara olduğunu iddia eden ihtiyarlar tanıdım</Text><BeginOffset>2775</BeginOffset><EndOffset>2844</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Yıllarca, yanlış olanın makara olduğunu iddia eden ihtiyarlar tanıdım</Text><BeginOffset>2775</BeginOffset><EndOffset>2844</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Rıza Bey bu işte bir kazanç kokusu almıştı</Text><BeginOffset>2846</BeginOffset><EndOffset>2888</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bu yüzden">
    <Conn/>
    <Arg1><Span><Text>Rıza Bey bu işte bir kazanç kokusu almıştı</Text><BeginOffset>2846</BeginOffset><EndOffset>2888</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Her cumartesi son makarayı mahsus kaybetmeyi teklif etti</Text><BeginOffset>2890</BeginOffset><EndOffset>2946</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Comparison: Concession: Arg2-as-denier" type="IMPLICIT" inserted="ama">
    <Conn/>
    <Arg1><Span><Text>Her cumartesi son makarayı mahsus kaybetmeyi teklif etti</Text><BeginOffset>2890</BeginOffset><EndOffset>2946</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Babam razı olmadı</Text><BeginOffset>2948</BeginOffset><EndOffset>2965</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>Bir kez</Text><BeginOffset>2967</BeginOffset><EndOffset>2974</EndOffset></Span></Conn>
    <Arg1><Span><Text>Babam razı olmadı</Text><BeginOffset>2948</BeginOffset><EndOffset>2965</EndOffset></Span></Arg1>
    <Arg2><Span><Text>kalabalığın önünde dizlerinin bağı çözülüyordu</Text><BeginOffset>2976</BeginOffset><EndOffset>3022</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>Hem</Text><BeginOffset>3024</BeginOffset><EndOffset>3027</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bir kez, kalabalığın önünde dizlerinin bağı çözülüyordu</Text><BeginOffset>2967</BeginOffset><EndOffset>3022</EndOffset></Span></Arg1>
    <Arg2><Span><Text>başkasının filmine el sürmeyi meslek ahlakına sığdıramıyordu</Text><BeginOffset>3028</BeginOffset><EndOffset>3088</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Comparison: Contrast" type="EXPLICIT">
    <Conn><Span><Text>ise</Text><BeginOffset>3124</BeginOffset><EndOffset>3127</EndOffset></Span></Conn>
    <Arg1><Span><Text>Babam razı olmadı. Bir kez, kalabalığın önünde dizlerinin bağı çözülüyordu. Hem başkasının filmine el sürmeyi meslek ahlakına sığdıramıyordu</Text><BeginOffset>2948</BeginOffset><EndOffset>3088</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kazadan sıyrıksız kurtulan Şevket</Text><BeginOffset>3090</BeginOffset><EndOffset>3123</EndOffset></Span><Span><Text>şöhretten payını fazlasıyla aldı</Text><BeginOffset>3128</BeginOffset><EndOffset>3160</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Kazadan sıyrıksız kurtulan Şevket ise şöhretten payını fazlasıyla aldı</Text><BeginOffset>3090</BeginOffset><EndOffset>3160</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kahvede yıllarca, o eşeğe sanat uğruna çarptığını anlattı</Text><BeginOffset>3162</BeginOffset><EndOffset>3219</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Kahvede yıllarca, o eşeğe sanat uğruna çarptığını anlattı</Text><BeginOffset>3162</BeginOffset><EndOffset>3219</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Hikâyedeki hayvan her sene biraz daha büyüyordu</Text><BeginOffset>3221</BeginOffset><EndOffset>3268</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="öyle ki">
    <Conn/>
    <Arg1><Span><Text>Hikâyedeki hayvan her sene biraz daha büyüyordu</Text><BeginOffset>3221</BeginOffset><EndOffset>3268</EndOffset></Span></Arg1>
    <Arg2><Span><Text>benim son dinlediğimde deveydi</Text><BeginOffset>3270</BeginOffset><EndOffset>3300</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>dinlediğimde</Text><BeginOffset>3280</BeginOffset><EndOffset>3292</EndOffset></Span></Conn>
    <Arg1><Span><Text>deveydi</Text><BeginOffset>3293</BeginOffset><EndOffset>3300</EndOffset></Span></Arg1>
    <Arg2><Span><Text>benim son dinlediğimde</Text><BeginOffset>3270</BeginOffset><EndOffset>3292</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Hikâyedeki hayvan her sene biraz daha büyüyordu; benim son dinlediğimde deveydi</Text><BeginOffset>3221</BeginOffset><EndOffset>3300</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Şafak Sineması televizyona ancak beş yaz dayanabildi</Text><BeginOffset>3302</BeginOffset><EndOffset>3354</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="sonra">
    <Conn/>
    <Arg1><Span><Text>Şafak Sineması televizyona ancak beş yaz dayanabildi</Text><BeginOffset>3302</BeginOffset><EndOffset>3354</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Arsası bir müddet odun deposu olarak kullanıldı</Text><BeginOffset>3356</BeginOffset><EndOffset>3403</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Temporal: Asynchronous: Precedence" type="EXPLICIT">
    <Conn><Span><Text>sonraları</Text><BeginOffset>3405</BeginOffset><EndOffset>3414</EndOffset></Span></Conn>
    <Arg1><Span><Text>Arsası bir müddet odun deposu olarak kullanıldı</Text><BeginOffset>3356</BeginOffset><EndOffset>3403</EndOffset></Span></Arg1>
    <Arg2><Span><Text>üstüne bir banka lojmanı yapıldı</Text><BeginOffset>3415</BeginOffset><EndOffset>3447</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ise">
    <Conn/>
    <Arg1><Span><Text>Arsası bir müddet odun deposu olarak kullanıldı, sonraları üstüne bir banka lojmanı yapıldı</Text><BeginOffset>3356</BeginOffset><EndOffset>3447</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Babam belediyenin su motoruna bakan bir memur olarak emekliye ayrıldı</Text><BeginOffset>3449</BeginOffset><EndOffset>3518</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Babam belediyenin su motoruna bakan bir memur olarak emekliye ayrıldı</Text><BeginOffset>3449</BeginOffset><EndOffset>3518</EndOffset></Span></Arg1>
    <Arg2><Span><Text>O geceden bir daha hiç söz etmedi</Text><BeginOffset>3520</BeginOffset><EndOffset>3553</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Expansion: Exception: Arg2-as-excpt" type="EXPLICIT">
    <Conn><Span><Text>Yalnız</Text><BeginOffset>3555</BeginOffset><EndOffset>3561</EndOffset></Span></Conn>
    <Arg1><Span><Text>O geceden bir daha hiç söz etmedi</Text><BeginOffset>3520</BeginOffset><EndOffset>3553</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ölümünden birkaç ay evvel, ilk romanımı okuyup bitirdiği gün beni yanına çağırdı</Text><BeginOffset>3563</BeginOffset><EndOffset>3643</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>okuyup</Text><BeginOffset>3603</BeginOffset><EndOffset>3609</EndOffset></Span></Conn>
    <Arg1><Span><Text>bitirdiği gün beni yanına çağırdı</Text><BeginOffset>3610</BeginOffset><EndOffset>3643</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yalnız, ölümünden birkaç ay evvel, ilk romanımı okuyup</Text><BeginOffset>3555</BeginOffset><EndOffset>3609</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Yalnız, ölümünden birkaç ay evvel, ilk romanımı okuyup bitirdiği gün beni yanına çağırdı</Text><BeginOffset>3555</BeginOffset><EndOffset>3643</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kitabı dizinin üstüne koymuştu</Text><BeginOffset>3645</BeginOffset><EndOffset>3675</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Kitabı dizinin üstüne koymuştu</Text><BeginOffset>3645</BeginOffset><EndOffset>3675</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Güzel olmuş," dedi</Text><BeginOffset>3678</BeginOffset><EndOffset>3696</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>Ama</Text><BeginOffset>3699</BeginOffset><EndOffset>3702</EndOffset></Span></Conn>
    <Arg1><Span><Text>Güzel olmuş</Text><BeginOffset>3678</BeginOffset><EndOffset>3689</EndOffset></Span></Arg1>
    <Arg2><Span><Text>sonunu bana bıraksaydın o kız ölmezdi</Text><BeginOffset>3703</BeginOffset><EndOffset>3740</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>bıraksaydın</Text><BeginOffset>3715</BeginOffset><EndOffset>3726</EndOffset></Span></Conn>
    <Arg1><Span><Text>o kız ölmezdi</Text><BeginOffset>3727</BeginOffset><EndOffset>3740</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ama sonunu bana bıraksaydın</Text><BeginOffset>3699</BeginOffset><EndOffset>3726</EndOffset></Span></Arg2>
  </Relation>
</Document>
