<?xml version="1.0" encoding="UTF-8"?>
<Document labels="model-labelled">
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Herkese merhaba</Text><BeginOffset>27</BeginOffset><EndOffset>42</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bir sahneye çıkıp da yuhalanmamak benim için çok yeni bir duygu, o yüzden tadını çıkarmam için bana bir saniye verin</Text><BeginOffset>44</BeginOffset><EndOffset>160</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg1-as-denier" type="EXPLICIT">
    <Conn><Span><Text>çıkıp da</Text><BeginOffset>56</BeginOffset><EndOffset>64</EndOffset></Span></Conn>
    <Arg1><Span><Text>yuhalanmamak benim için çok yeni bir duygu</Text><BeginOffset>65</BeginOffset><EndOffset>107</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bir sahneye çıkıp</Text><BeginOffset>44</BeginOffset><EndOffset>61</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause+SpeechAct: Result+SpeechAct" type="ALTLEX">
    <Conn><Span><Text>o yüzden</Text><BeginOffset>109</BeginOffset><EndOffset>117</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bir sahneye çıkıp da yuhalanmamak benim için çok yeni bir duygu</Text><BeginOffset>44</BeginOffset><EndOffset>107</EndOffset></Span></Arg1>
    <Arg2><Span><Text>tadını çıkarmam için bana bir saniye verin</Text><BeginOffset>118</BeginOffset><EndOffset>160</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Purpose: Arg2-as-goal" type="EXPLICIT">
    <Conn><Span><Text>için</Text><BeginOffset>134</BeginOffset><EndOffset>138</EndOffset></Span></Conn>
    <Arg1><Span><Text>bana bir saniye verin</Text><BeginOffset>139</BeginOffset><EndOffset>160</EndOffset></Span></Arg1>
    <Arg2><Span><Text>o yüzden tadını çıkarmam</Text><BeginOffset>109</BeginOffset><EndOffset>133</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Bir sahneye çıkıp da yuhalanmamak benim için çok yeni bir duygu, o yüzden tadını çıkarmam için bana bir saniye verin</Text><BeginOffset>44</BeginOffset><EndOffset>160</EndOffset></Span></Arg1>
    <Arg2><Span><Text>On yedi yıl boyunca profesyonel futbol hakemliği yaptım</Text><BeginOffset>175</BeginOffset><EndOffset>230</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>On yedi yıl boyunca profesyonel futbol hakemliği yaptım</Text><BeginOffset>175</BeginOffset><EndOffset>230</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bir hakem maç başına yaklaşık iki yüz elli karar verir ve bunların çoğunu, nabzı yüz altmışken, yarım saniyeden kısa bir sürede vermek zorundadır</Text><BeginOffset>232</BeginOffset><EndOffset>377</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>287</BeginOffset><EndOffset>289</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bir hakem maç başına yaklaşık iki yüz elli karar verir</Text><BeginOffset>232</BeginOffset><EndOffset>286</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bunların çoğunu, nabzı yüz altmışken, yarım saniyeden kısa bir sürede vermek zorundadır</Text><BeginOffset>290</BeginOffset><EndOffset>377</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>altmışken</Text><BeginOffset>317</BeginOffset><EndOffset>326</EndOffset></Span></Conn>
    <Arg1><Span><Text>yarım saniyeden kısa bir sürede vermek zorundadır</Text><BeginOffset>328</BeginOffset><EndOffset>377</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ve bunların çoğunu, nabzı yüz altmışken</Text><BeginOffset>287</BeginOffset><EndOffset>326</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Bir hakem maç başına yaklaşık iki yüz elli karar verir ve bunların çoğunu, nabzı yüz altmışken, yarım saniyeden kısa bir sürede vermek zorundadır</Text><BeginOffset>232</BeginOffset><EndOffset>377</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Federasyonun tuttuğu kayıtlara göre benim kararlarımın yüzde doksan altısı doğruydu</Text><BeginOffset>379</BeginOffset><EndOffset>462</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Federasyonun tuttuğu kayıtlara göre benim kararlarımın yüzde doksan altısı doğruydu</Text><BeginOffset>379</BeginOffset><EndOffset>462</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Okulda olsaydım bu harika bir not olurdu</Text><BeginOffset>464</BeginOffset><EndOffset>504</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>olsaydım</Text><BeginOffset>471</BeginOffset><EndOffset>479</EndOffset></Span></Conn>
    <Arg1><Span><Text>bu harika bir not olurdu</Text><BeginOffset>480</BeginOffset><EndOffset>504</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Okulda olsaydım</Text><BeginOffset>464</BeginOffset><EndOffset>479</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>Ama</Text><BeginOffset>506</BeginOffset><EndOffset>509</EndOffset></Span></Conn>
    <Arg1><Span><Text>Okulda olsaydım bu harika bir not olurdu</Text><BeginOffset>464</BeginOffset><EndOffset>504</EndOffset></Span></Arg1>
    <Arg2><Span><Text>aynı rakam, her hafta sonu binlerce insanın önünde on kez yanıldığım anlamına geliyor</Text><BeginOffset>510</BeginOffset><EndOffset>595</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Instantiation: Arg2-as-instance" type="IMPLICIT" inserted="örneğin">
    <Conn/>
    <Arg1><Span><Text>Ama aynı rakam, her hafta sonu binlerce insanın önünde on kez yanıldığım anlamına geliyor</Text><BeginOffset>506</BeginOffset><EndOffset>595</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Size bunlardan bir tanesini göstereceğim</Text><BeginOffset>597</BeginOffset><EndOffset>637</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Size bunlardan bir tanesini göstereceğim</Text><BeginOffset>597</BeginOffset><EndOffset>637</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Sezonun son maçı, dakika seksen dokuz</Text><BeginOffset>639</BeginOffset><EndOffset>676</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Sezonun son maçı, dakika seksen dokuz</Text><BeginOffset>639</BeginOffset><EndOffset>676</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yeşil formalılar, kapanmış bir kâğıt fabrikasından başka hiçbir şeyi olmayan küçük bir kasabanın takımı</Text><BeginOffset>678</BeginOffset><EndOffset>781</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Yeşil formalılar, kapanmış bir kâğıt fabrikasından başka hiçbir şeyi olmayan küçük bir kasabanın takımı</Text><BeginOffset>678</BeginOffset><EndOffset>781</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Berabere kalırlarsa ligde kalacaklar</Text><BeginOffset>783</BeginOffset><EndOffset>819</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>kalırlarsa</Text><BeginOffset>792</BeginOffset><EndOffset>802</EndOffset></Span></Conn>
    <Arg1><Span><Text>ligde kalacaklar</Text><BeginOffset>803</BeginOffset><EndOffset>819</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Berabere kalırlarsa</Text><BeginOffset>783</BeginOffset><EndOffset>802</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Berabere kalırlarsa ligde kalacaklar</Text><BeginOffset>783</BeginOffset><EndOffset>819</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Şimdi beş numaralı savunma oyuncusunu izleyin</Text><BeginOffset>821</BeginOffset><EndOffset>866</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Şimdi beş numaralı savunma oyuncusunu izleyin</Text><BeginOffset>821</BeginOffset><EndOffset>866</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kayıyor, rakibi havaya uçuyor ve ben hiç tereddüt etmeden penaltı noktasını gösteriyorum</Text><BeginOffset>868</BeginOffset><EndOffset>956</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="sonra">
    <Conn/>
    <Arg1><Span><Text>Kayıyor</Text><BeginOffset>868</BeginOffset><EndOffset>875</EndOffset></Span></Arg1>
    <Arg2><Span><Text>rakibi havaya uçuyor</Text><BeginOffset>877</BeginOffset><EndOffset>897</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>898</BeginOffset><EndOffset>900</EndOffset></Span></Conn>
    <Arg1><Span><Text>rakibi havaya uçuyor</Text><BeginOffset>877</BeginOffset><EndOffset>897</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ben hiç tereddüt etmeden penaltı noktasını gösteriyorum</Text><BeginOffset>901</BeginOffset><EndOffset>956</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Manner: Arg2-as-manner" type="EXPLICIT">
    <Conn><Span><Text>etmeden</Text><BeginOffset>918</BeginOffset><EndOffset>925</EndOffset></Span></Conn>
    <Arg1><Span><Text>penaltı noktasını gösteriyorum</Text><BeginOffset>926</BeginOffset><EndOffset>956</EndOffset></Span></Arg1>
    <Arg2><Span><Text>hiç tereddüt etmeden</Text><BeginOffset>905</BeginOffset><EndOffset>925</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>Bir de</Text><BeginOffset>958</BeginOffset><EndOffset>964</EndOffset></Span></Conn>
    <Arg1><Span><Text>Şimdi beş numaralı savunma oyuncusunu izleyin. Kayıyor, rakibi havaya uçuyor ve ben hiç tereddüt etmeden penaltı noktasını gösteriyorum</Text><BeginOffset>821</BeginOffset><EndOffset>956</EndOffset></Span></Arg1>
    <Arg2><Span><Text>kale arkasındaki kameradan bakalım</Text><BeginOffset>965</BeginOffset><EndOffset>999</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Bir de kale arkasındaki kameradan bakalım</Text><BeginOffset>958</BeginOffset><EndOffset>999</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Gördüğünüz gibi, iki oyuncunun arasından bir otobüs geçebilir</Text><BeginOffset>1001</BeginOffset><EndOffset>1062</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Similarity" type="EXPLICIT">
    <Conn><Span><Text>gibi</Text><BeginOffset>1012</BeginOffset><EndOffset>1016</EndOffset></Span></Conn>
    <Arg1><Span><Text>iki oyuncunun arasından bir otobüs geçebilir</Text><BeginOffset>1018</BeginOffset><EndOffset>1062</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Gördüğünüz</Text><BeginOffset>1001</BeginOffset><EndOffset>1011</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="IMPLICIT" inserted="yine de">
    <Conn/>
    <Arg1><Span><Text>iki oyuncunun arasından bir otobüs geçebilir</Text><BeginOffset>1018</BeginOffset><EndOffset>1062</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Penaltı gol oldu ve takım küme düştü</Text><BeginOffset>1064</BeginOffset><EndOffset>1100</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>1081</BeginOffset><EndOffset>1083</EndOffset></Span></Conn>
    <Arg1><Span><Text>Penaltı gol oldu</Text><BeginOffset>1064</BeginOffset><EndOffset>1080</EndOffset></Span></Arg1>
    <Arg2><Span><Text>takım küme düştü</Text><BeginOffset>1084</BeginOffset><EndOffset>1100</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="böylece">
    <Conn/>
    <Arg1><Span><Text>Penaltı gol oldu</Text><BeginOffset>1064</BeginOffset><EndOffset>1080</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ve takım küme düştü</Text><BeginOffset>1081</BeginOffset><EndOffset>1100</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="ardından">
    <Conn/>
    <Arg1><Span><Text>ve takım küme düştü</Text><BeginOffset>1081</BeginOffset><EndOffset>1100</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ertesi yıl kulüp, masrafları karşılayamadığı için altyapısını kapattı</Text><BeginOffset>1102</BeginOffset><EndOffset>1171</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>için</Text><BeginOffset>1147</BeginOffset><EndOffset>1151</EndOffset></Span></Conn>
    <Arg1><Span><Text>altyapısını kapattı</Text><BeginOffset>1152</BeginOffset><EndOffset>1171</EndOffset></Span></Arg1>
    <Arg2><Span><Text>masrafları karşılayamadığı</Text><BeginOffset>1120</BeginOffset><EndOffset>1146</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Ertesi yıl kulüp, masrafları karşılayamadığı için altyapısını kapattı</Text><BeginOffset>1102</BeginOffset><EndOffset>1171</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İşin en korkutucu tarafı şu ki ben o teması gördüm</Text><BeginOffset>1173</BeginOffset><EndOffset>1223</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Equivalence" type="IMPLICIT" inserted="yani">
    <Conn/>
    <Arg1><Span><Text>İşin en korkutucu tarafı şu ki ben o teması gördüm</Text><BeginOffset>1173</BeginOffset><EndOffset>1223</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yalan söylemiyordum ya da tahmin yürütmüyordum</Text><BeginOffset>1225</BeginOffset><EndOffset>1271</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Disjunction" type="EXPLICIT">
    <Conn><Span><Text>ya da</Text><BeginOffset>1245</BeginOffset><EndOffset>1250</EndOffset></Span></Conn>
    <Arg1><Span><Text>Yalan söylemiyordum</Text><BeginOffset>1225</BeginOffset><EndOffset>1244</EndOffset></Span></Arg1>
    <Arg2><Span><Text>tahmin yürütmüyordum</Text><BeginOffset>1251</BeginOffset><EndOffset>1271</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Substitution: Arg2-as-subst" type="IMPLICIT" inserted="aksine">
    <Conn/>
    <Arg1><Span><Text>Yalan söylemiyordum ya da tahmin yürütmüyordum</Text><BeginOffset>1225</BeginOffset><EndOffset>1271</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kramponun bileğe çarptığını bugün bile gözümün önüne getirebiliyorum, hatta sesini hatırlıyorum</Text><BeginOffset>1273</BeginOffset><EndOffset>1368</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>hatta</Text><BeginOffset>1343</BeginOffset><EndOffset>1348</EndOffset></Span></Conn>
    <Arg1><Span><Text>Kramponun bileğe çarptığını bugün bile gözümün önüne getirebiliyorum</Text><BeginOffset>1273</BeginOffset><EndOffset>1341</EndOffset></Span></Arg1>
    <Arg2><Span><Text>sesini hatırlıyorum</Text><BeginOffset>1349</BeginOffset><EndOffset>1368</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Kramponun bileğe çarptığını bugün bile gözümün önüne getirebiliyorum, hatta sesini hatırlıyorum</Text><BeginOffset>1273</BeginOffset><EndOffset>1368</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Hiç yaşanmamış bir şeyi nasıl bu kadar net görebilirsiniz</Text><BeginOffset>1370</BeginOffset><EndOffset>1427</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Hypophora" type="ALTLEX">
    <Conn><Span><Text>nasıl</Text><BeginOffset>1394</BeginOffset><EndOffset>1399</EndOffset></Span></Conn>
    <Arg1><Span><Text>Beyniniz eksik kareleri sizin yerinize tamamlar</Text><BeginOffset>1429</BeginOffset><EndOffset>1476</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Hiç yaşanmamış bir şeyi nasıl bu kadar net görebilirsiniz</Text><BeginOffset>1370</BeginOffset><EndOffset>1427</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Beyniniz eksik kareleri sizin yerinize tamamlar</Text><BeginOffset>1429</BeginOffset><EndOffset>1476</EndOffset></Span></Arg1>
    <Arg2><Span><Text>O anda önümden başka bir oyuncu geçmiş ve görüşümü saniyenin beşte biri kadar kapatmıştı. Zihnim elindeki kayan adamı ve uçan adamı aldı, aralarına da en mantıklı resmi koydu</Text><BeginOffset>1478</BeginOffset><EndOffset>1652</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>1517</BeginOffset><EndOffset>1519</EndOffset></Span></Conn>
    <Arg1><Span><Text>O anda önümden başka bir oyuncu geçmiş</Text><BeginOffset>1478</BeginOffset><EndOffset>1516</EndOffset></Span></Arg1>
    <Arg2><Span><Text>görüşümü saniyenin beşte biri kadar kapatmıştı</Text><BeginOffset>1520</BeginOffset><EndOffset>1566</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bu yüzden">
    <Conn/>
    <Arg1><Span><Text>O anda önümden başka bir oyuncu geçmiş ve görüşümü saniyenin beşte biri kadar kapatmıştı</Text><BeginOffset>1478</BeginOffset><EndOffset>1566</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Zihnim elindeki kayan adamı ve uçan adamı aldı, aralarına da en mantıklı resmi koydu</Text><BeginOffset>1568</BeginOffset><EndOffset>1652</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>da</Text><BeginOffset>1626</BeginOffset><EndOffset>1628</EndOffset></Span></Conn>
    <Arg1><Span><Text>Zihnim elindeki kayan adamı ve uçan adamı aldı</Text><BeginOffset>1568</BeginOffset><EndOffset>1614</EndOffset></Span></Arg1>
    <Arg2><Span><Text>aralarına</Text><BeginOffset>1616</BeginOffset><EndOffset>1625</EndOffset></Span><Span><Text>en mantıklı resmi koydu</Text><BeginOffset>1629</BeginOffset><EndOffset>1652</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>Fakat</Text><BeginOffset>1654</BeginOffset><EndOffset>1659</EndOffset></Span></Conn>
    <Arg1><Span><Text>aralarına da en mantıklı resmi koydu</Text><BeginOffset>1616</BeginOffset><EndOffset>1652</EndOffset></Span></Arg1>
    <Arg2><Span><Text>o resmin üzerine "bunu ben uydurdum" diye bir etiket yapıştırmadı</Text><BeginOffset>1660</BeginOffset><EndOffset>1725</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg1-as-detail" type="EXPLICIT">
    <Conn><Span><Text>Yani</Text><BeginOffset>1727</BeginOffset><EndOffset>1731</EndOffset></Span></Conn>
    <Arg1><Span><Text>Zihnim elindeki kayan adamı ve uçan adamı aldı, aralarına da en mantıklı resmi koydu. Fakat o resmin üzerine "bunu ben uydurdum" diye bir etiket yapıştırmadı</Text><BeginOffset>1568</BeginOffset><EndOffset>1725</EndOffset></Span></Arg1>
    <Arg2><Span><Text>yanılmak, içeriden bakıldığında, haklı olmakla tıpatıp aynı hissettiriyor</Text><BeginOffset>1732</BeginOffset><EndOffset>1805</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>bakıldığında</Text><BeginOffset>1751</BeginOffset><EndOffset>1763</EndOffset></Span></Conn>
    <Arg1><Span><Text>haklı olmakla tıpatıp aynı hissettiriyor</Text><BeginOffset>1765</BeginOffset><EndOffset>1805</EndOffset></Span></Arg1>
    <Arg2><Span><Text>içeriden bakıldığında</Text><BeginOffset>1742</BeginOffset><EndOffset>1763</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Yani yanılmak, içeriden bakıldığında, haklı olmakla tıpatıp aynı hissettiriyor</Text><BeginOffset>1727</BeginOffset><EndOffset>1805</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Hakem okulunda bize öğretilen ilk kural asla özür dilememekti</Text><BeginOffset>1807</BeginOffset><EndOffset>1868</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="IMPLICIT" inserted="çünkü">
    <Conn/>
    <Arg1><Span><Text>Hakem okulunda bize öğretilen ilk kural asla özür dilememekti</Text><BeginOffset>1807</BeginOffset><EndOffset>1868</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bir kez geri adım atarsanız otoritenizin biteceği söylenirdi</Text><BeginOffset>1870</BeginOffset><EndOffset>1930</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>atarsanız</Text><BeginOffset>1888</BeginOffset><EndOffset>1897</EndOffset></Span></Conn>
    <Arg1><Span><Text>otoritenizin biteceği söylenirdi</Text><BeginOffset>1898</BeginOffset><EndOffset>1930</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bir kez geri adım atarsanız</Text><BeginOffset>1870</BeginOffset><EndOffset>1897</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction; Contingency: Cause: Result" type="EXPLICIT">
    <Conn><Span><Text>de</Text><BeginOffset>1936</BeginOffset><EndOffset>1938</EndOffset></Span></Conn>
    <Arg1><Span><Text>Hakem okulunda bize öğretilen ilk kural asla özür dilememekti. Bir kez geri adım atarsanız otoritenizin biteceği söylenirdi</Text><BeginOffset>1807</BeginOffset><EndOffset>1930</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ben</Text><BeginOffset>1932</BeginOffset><EndOffset>1935</EndOffset></Span><Span><Text>kurala uydum</Text><BeginOffset>1939</BeginOffset><EndOffset>1951</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Ben de kurala uydum</Text><BeginOffset>1932</BeginOffset><EndOffset>1951</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Raporuma pozisyonu net olarak gördüğümü yazdım ve telefonumu kapattım</Text><BeginOffset>1953</BeginOffset><EndOffset>2022</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>2000</BeginOffset><EndOffset>2002</EndOffset></Span></Conn>
    <Arg1><Span><Text>Raporuma pozisyonu net olarak gördüğümü yazdım</Text><BeginOffset>1953</BeginOffset><EndOffset>1999</EndOffset></Span></Arg1>
    <Arg2><Span><Text>telefonumu kapattım</Text><BeginOffset>2003</BeginOffset><EndOffset>2022</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="IMPLICIT" inserted="ama">
    <Conn/>
    <Arg1><Span><Text>Ben de kurala uydum. Raporuma pozisyonu net olarak gördüğümü yazdım ve telefonumu kapattım</Text><BeginOffset>1932</BeginOffset><EndOffset>2022</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Sonraki sezon kariyerimin en kötü sezonuydu</Text><BeginOffset>2024</BeginOffset><EndOffset>2067</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Sonraki sezon kariyerimin en kötü sezonuydu</Text><BeginOffset>2024</BeginOffset><EndOffset>2067</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ceza sahasında biri düştüğü zaman düdük ağzımda donuyordu</Text><BeginOffset>2069</BeginOffset><EndOffset>2126</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>zaman</Text><BeginOffset>2097</BeginOffset><EndOffset>2102</EndOffset></Span></Conn>
    <Arg1><Span><Text>düdük ağzımda donuyordu</Text><BeginOffset>2103</BeginOffset><EndOffset>2126</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ceza sahasında biri düştüğü</Text><BeginOffset>2069</BeginOffset><EndOffset>2096</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>Aynı zamanda</Text><BeginOffset>2128</BeginOffset><EndOffset>2140</EndOffset></Span></Conn>
    <Arg1><Span><Text>Ceza sahasında biri düştüğü zaman düdük ağzımda donuyordu</Text><BeginOffset>2069</BeginOffset><EndOffset>2126</EndOffset></Span></Arg1>
    <Arg2><Span><Text>giderek daha sert bir adama dönüşüyordum</Text><BeginOffset>2141</BeginOffset><EndOffset>2181</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Instantiation: Arg2-as-instance" type="EXPLICIT">
    <Conn><Span><Text>Örneğin</Text><BeginOffset>2183</BeginOffset><EndOffset>2190</EndOffset></Span></Conn>
    <Arg1><Span><Text>Aynı zamanda giderek daha sert bir adama dönüşüyordum</Text><BeginOffset>2128</BeginOffset><EndOffset>2181</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bir maçta, sadece bana saati sorduğu için bir kaleciye kart gösterdim</Text><BeginOffset>2191</BeginOffset><EndOffset>2260</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>için</Text><BeginOffset>2228</BeginOffset><EndOffset>2232</EndOffset></Span></Conn>
    <Arg1><Span><Text>bir kaleciye kart gösterdim</Text><BeginOffset>2233</BeginOffset><EndOffset>2260</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Örneğin bir maçta, sadece bana saati sorduğu</Text><BeginOffset>2183</BeginOffset><EndOffset>2227</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg1-as-detail" type="IMPLICIT" inserted="kısacası">
    <Conn/>
    <Arg1><Span><Text>Aynı zamanda giderek daha sert bir adama dönüşüyordum. Örneğin bir maçta, sadece bana saati sorduğu için bir kaleciye kart gösterdim</Text><BeginOffset>2128</BeginOffset><EndOffset>2260</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İçimdeki şüphe büyüdükçe sesim yükseliyordu</Text><BeginOffset>2262</BeginOffset><EndOffset>2305</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>büyüdükçe</Text><BeginOffset>2277</BeginOffset><EndOffset>2286</EndOffset></Span></Conn>
    <Arg1><Span><Text>sesim yükseliyordu</Text><BeginOffset>2287</BeginOffset><EndOffset>2305</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İçimdeki şüphe büyüdükçe</Text><BeginOffset>2262</BeginOffset><EndOffset>2286</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Precedence" type="ALTLEX">
    <Conn><Span><Text>O zamandan beri</Text><BeginOffset>2307</BeginOffset><EndOffset>2322</EndOffset></Span></Conn>
    <Arg1><Span><Text>İçimdeki şüphe büyüdükçe sesim yükseliyordu</Text><BeginOffset>2262</BeginOffset><EndOffset>2305</EndOffset></Span></Arg1>
    <Arg2><Span><Text>çok bağıran birini gördüğümde neyi sakladığını merak ederim</Text><BeginOffset>2324</BeginOffset><EndOffset>2383</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>gördüğümde</Text><BeginOffset>2343</BeginOffset><EndOffset>2353</EndOffset></Span></Conn>
    <Arg1><Span><Text>neyi sakladığını merak ederim</Text><BeginOffset>2354</BeginOffset><EndOffset>2383</EndOffset></Span></Arg1>
    <Arg2><Span><Text>O zamandan beri, çok bağıran birini gördüğümde</Text><BeginOffset>2307</BeginOffset><EndOffset>2353</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>O zamandan beri, çok bağıran birini gördüğümde neyi sakladığını merak ederim</Text><BeginOffset>2307</BeginOffset><EndOffset>2383</EndOffset></Span></Arg1>
    <Arg2><Span><Text>On dört ay sonra bir sabah arabama bindim ve kimseye haber vermeden o kasabaya gittim</Text><BeginOffset>2385</BeginOffset><EndOffset>2470</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>2427</BeginOffset><EndOffset>2429</EndOffset></Span></Conn>
    <Arg1><Span><Text>On dört ay sonra bir sabah arabama bindim</Text><BeginOffset>2385</BeginOffset><EndOffset>2426</EndOffset></Span></Arg1>
    <Arg2><Span><Text>kimseye haber vermeden o kasabaya gittim</Text><BeginOffset>2430</BeginOffset><EndOffset>2470</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Manner: Arg2-as-manner" type="EXPLICIT">
    <Conn><Span><Text>vermeden</Text><BeginOffset>2444</BeginOffset><EndOffset>2452</EndOffset></Span></Conn>
    <Arg1><Span><Text>o kasabaya gittim</Text><BeginOffset>2453</BeginOffset><EndOffset>2470</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ve kimseye haber vermeden</Text><BeginOffset>2427</BeginOffset><EndOffset>2452</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>On dört ay sonra bir sabah arabama bindim ve kimseye haber vermeden o kasabaya gittim</Text><BeginOffset>2385</BeginOffset><EndOffset>2470</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Beş numara futbolu bırakmıştı, kayınpederinin lastikçisinde çalışıyordu</Text><BeginOffset>2472</BeginOffset><EndOffset>2543</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Beş numara futbolu bırakmıştı</Text><BeginOffset>2472</BeginOffset><EndOffset>2501</EndOffset></Span></Arg1>
    <Arg2><Span><Text>kayınpederinin lastikçisinde çalışıyordu</Text><BeginOffset>2503</BeginOffset><EndOffset>2543</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Beş numara futbolu bırakmıştı, kayınpederinin lastikçisinde çalışıyordu</Text><BeginOffset>2472</BeginOffset><EndOffset>2543</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Beni görür görmez tanıdı</Text><BeginOffset>2545</BeginOffset><EndOffset>2569</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Succession" type="EXPLICIT">
    <Conn><Span><Text>görür görmez</Text><BeginOffset>2550</BeginOffset><EndOffset>2562</EndOffset></Span></Conn>
    <Arg1><Span><Text>tanıdı</Text><BeginOffset>2563</BeginOffset><EndOffset>2569</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Beni görür görmez</Text><BeginOffset>2545</BeginOffset><EndOffset>2562</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Beni görür görmez tanıdı</Text><BeginOffset>2545</BeginOffset><EndOffset>2569</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Elinde kocaman bir bijon anahtarı olduğunu özellikle belirtmek isterim</Text><BeginOffset>2571</BeginOffset><EndOffset>2641</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Elinde kocaman bir bijon anahtarı olduğunu özellikle belirtmek isterim</Text><BeginOffset>2571</BeginOffset><EndOffset>2641</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yol boyunca görüş açıları ve insan beyni hakkında uzun bir konuşma hazırlamıştım</Text><BeginOffset>2656</BeginOffset><EndOffset>2736</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Substitution: Arg2-as-subst" type="ALTLEX">
    <Conn><Span><Text>Bunun yerine</Text><BeginOffset>2738</BeginOffset><EndOffset>2750</EndOffset></Span></Conn>
    <Arg1><Span><Text>Yol boyunca görüş açıları ve insan beyni hakkında uzun bir konuşma hazırlamıştım</Text><BeginOffset>2656</BeginOffset><EndOffset>2736</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ağzımdan sadece üç kelime çıktı: "Ona dokunmadın, yanıldım</Text><BeginOffset>2751</BeginOffset><EndOffset>2809</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bunun üzerine">
    <Conn/>
    <Arg1><Span><Text>Bunun yerine ağzımdan sadece üç kelime çıktı: "Ona dokunmadın, yanıldım</Text><BeginOffset>2738</BeginOffset><EndOffset>2809</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Adam bir lastiğin üzerine oturdu ve uzun süre yere baktı</Text><BeginOffset>2812</BeginOffset><EndOffset>2868</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>2845</BeginOffset><EndOffset>2847</EndOffset></Span></Conn>
    <Arg1><Span><Text>Adam bir lastiğin üzerine oturdu</Text><BeginOffset>2812</BeginOffset><EndOffset>2844</EndOffset></Span></Arg1>
    <Arg2><Span><Text>uzun süre yere baktı</Text><BeginOffset>2848</BeginOffset><EndOffset>2868</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Precedence" type="EXPLICIT">
    <Conn><Span><Text>Sonra</Text><BeginOffset>2870</BeginOffset><EndOffset>2875</EndOffset></Span></Conn>
    <Arg1><Span><Text>Adam bir lastiğin üzerine oturdu ve uzun süre yere baktı</Text><BeginOffset>2812</BeginOffset><EndOffset>2868</EndOffset></Span></Arg1>
    <Arg2><Span><Text>dedi ki, "Görüntüyü belki bin kere izledim, ama sen o kadar emindin ki kendimden şüphe etmeye başlamıştım</Text><BeginOffset>2876</BeginOffset><EndOffset>2981</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>ama</Text><BeginOffset>2920</BeginOffset><EndOffset>2923</EndOffset></Span></Conn>
    <Arg1><Span><Text>Sonra dedi ki, "Görüntüyü belki bin kere izledim</Text><BeginOffset>2870</BeginOffset><EndOffset>2918</EndOffset></Span></Arg1>
    <Arg2><Span><Text>sen o kadar emindin ki kendimden şüphe etmeye başlamıştım</Text><BeginOffset>2924</BeginOffset><EndOffset>2981</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="EXPLICIT">
    <Conn><Span><Text>ki</Text><BeginOffset>2944</BeginOffset><EndOffset>2946</EndOffset></Span></Conn>
    <Arg1><Span><Text>ama sen o kadar emindin</Text><BeginOffset>2920</BeginOffset><EndOffset>2943</EndOffset></Span></Arg1>
    <Arg2><Span><Text>kendimden şüphe etmeye başlamıştım</Text><BeginOffset>2947</BeginOffset><EndOffset>2981</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Sonra dedi ki, "Görüntüyü belki bin kere izledim, ama sen o kadar emindin ki kendimden şüphe etmeye başlamıştım</Text><BeginOffset>2870</BeginOffset><EndOffset>2981</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ben ondan bir maç çaldığımı sanıyordum</Text><BeginOffset>2984</BeginOffset><EndOffset>3022</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Substitution: Arg2-as-subst" type="EXPLICIT">
    <Conn><Span><Text>Aslında</Text><BeginOffset>3024</BeginOffset><EndOffset>3031</EndOffset></Span></Conn>
    <Arg1><Span><Text>Ben ondan bir maç çaldığımı sanıyordum</Text><BeginOffset>2984</BeginOffset><EndOffset>3022</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ondan kendi hafızasına duyduğu güveni çalmıştım</Text><BeginOffset>3032</BeginOffset><EndOffset>3079</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Ben ondan bir maç çaldığımı sanıyordum. Aslında ondan kendi hafızasına duyduğu güveni çalmıştım</Text><BeginOffset>2984</BeginOffset><EndOffset>3079</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İlki bir kazaydı, ikincisini ise on dört ay boyunca her gün yeniden seçmiştim</Text><BeginOffset>3081</BeginOffset><EndOffset>3158</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Contrast" type="EXPLICIT">
    <Conn><Span><Text>ise</Text><BeginOffset>3110</BeginOffset><EndOffset>3113</EndOffset></Span></Conn>
    <Arg1><Span><Text>İlki bir kazaydı</Text><BeginOffset>3081</BeginOffset><EndOffset>3097</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ikincisini</Text><BeginOffset>3099</BeginOffset><EndOffset>3109</EndOffset></Span><Span><Text>on dört ay boyunca her gün yeniden seçmiştim</Text><BeginOffset>3114</BeginOffset><EndOffset>3158</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Precedence" type="ALTLEX">
    <Conn><Span><Text>O günden sonra</Text><BeginOffset>3160</BeginOffset><EndOffset>3174</EndOffset></Span></Conn>
    <Arg1><Span><Text>Ben ondan bir maç çaldığımı sanıyordum. Aslında ondan kendi hafızasına duyduğu güveni çalmıştım. İlki bir kazaydı, ikincisini ise on dört ay boyunca her gün yeniden seçmiştim</Text><BeginOffset>2984</BeginOffset><EndOffset>3158</EndOffset></Span></Arg1>
    <Arg2><Span><Text>sahada yeni bir cümle kullanmaya başladım</Text><BeginOffset>3175</BeginOffset><EndOffset>3216</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>O günden sonra sahada yeni bir cümle kullanmaya başladım</Text><BeginOffset>3160</BeginOffset><EndOffset>3216</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bir oyuncu öfkeyle üzerime koştuğunda ona, "Kaçırmış olabilirim, benim durduğum yerden böyle göründü," diyordum</Text><BeginOffset>3218</BeginOffset><EndOffset>3329</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>koştuğunda</Text><BeginOffset>3245</BeginOffset><EndOffset>3255</EndOffset></Span></Conn>
    <Arg1><Span><Text>ona, "Kaçırmış olabilirim, benim durduğum yerden böyle göründü," diyordum</Text><BeginOffset>3256</BeginOffset><EndOffset>3329</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bir oyuncu öfkeyle üzerime koştuğunda</Text><BeginOffset>3218</BeginOffset><EndOffset>3255</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>Ve</Text><BeginOffset>3331</BeginOffset><EndOffset>3333</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bir oyuncu öfkeyle üzerime koştuğunda ona, "Kaçırmış olabilirim, benim durduğum yerden böyle göründü," diyordum</Text><BeginOffset>3218</BeginOffset><EndOffset>3329</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ne oldu biliyor musunuz</Text><BeginOffset>3334</BeginOffset><EndOffset>3357</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Hypophora" type="ALTLEX">
    <Conn><Span><Text>ne</Text><BeginOffset>3334</BeginOffset><EndOffset>3336</EndOffset></Span></Conn>
    <Arg1><Span><Text>Otoritem yıkılmadı</Text><BeginOffset>3359</BeginOffset><EndOffset>3377</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ve ne oldu biliyor musunuz</Text><BeginOffset>3331</BeginOffset><EndOffset>3357</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Substitution: Arg2-as-subst" type="EXPLICIT">
    <Conn><Span><Text>Tam tersine</Text><BeginOffset>3379</BeginOffset><EndOffset>3390</EndOffset></Span></Conn>
    <Arg1><Span><Text>Otoritem yıkılmadı</Text><BeginOffset>3359</BeginOffset><EndOffset>3377</EndOffset></Span></Arg1>
    <Arg2><Span><Text>itiraz yüzünden gösterdiğim kartlar bir sezonda yarıya indi</Text><BeginOffset>3392</BeginOffset><EndOffset>3451</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>Çünkü</Text><BeginOffset>3453</BeginOffset><EndOffset>3458</EndOffset></Span></Conn>
    <Arg1><Span><Text>Otoritem yıkılmadı. Tam tersine, itiraz yüzünden gösterdiğim kartlar bir sezonda yarıya indi</Text><BeginOffset>3359</BeginOffset><EndOffset>3451</EndOffset></Span></Arg1>
    <Arg2><Span><Text>insanlar sizin kusursuz olmadığınızı zaten biliyor. Sadece bunu sizin de bilip bilmediğinizi öğrenmek istiyorlar</Text><BeginOffset>3459</BeginOffset><EndOffset>3571</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Substitution: Arg2-as-subst" type="IMPLICIT" inserted="bunun yerine">
    <Conn/>
    <Arg1><Span><Text>Çünkü insanlar sizin kusursuz olmadığınızı zaten biliyor</Text><BeginOffset>3453</BeginOffset><EndOffset>3509</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Sadece bunu sizin de bilip bilmediğinizi öğrenmek istiyorlar</Text><BeginOffset>3511</BeginOffset><EndOffset>3571</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Sadece bunu sizin de bilip bilmediğinizi öğrenmek istiyorlar</Text><BeginOffset>3511</BeginOffset><EndOffset>3571</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Süremin dolduğunu görüyorum ve hayatımda ilk kez uzatma vermeyeceğim</Text><BeginOffset>3573</BeginOffset><EndOffset>3641</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>3601</BeginOffset><EndOffset>3603</EndOffset></Span></Conn>
    <Arg1><Span><Text>Süremin dolduğunu görüyorum</Text><BeginOffset>3573</BeginOffset><EndOffset>3600</EndOffset></Span></Arg1>
    <Arg2><Span><Text>hayatımda ilk kez uzatma vermeyeceğim</Text><BeginOffset>3604</BeginOffset><EndOffset>3641</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Süremin dolduğunu görüyorum ve hayatımda ilk kez uzatma vermeyeceğim</Text><BeginOffset>3573</BeginOffset><EndOffset>3641</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Teşekkürler</Text><BeginOffset>3643</BeginOffset><EndOffset>3654</EndOffset></Span></Arg2>
  </Relation>
</Document>
