<?xml version="1.0" encoding="UTF-8"?>
<Document labels="model-labelled">
  <Relation genre="talk" sense="Hypophora" type="ALTLEX">
    <Conn><Span><Text>Kaçınız</Text><BeginOffset>37</BeginOffset><EndOffset>44</EndOffset></Span></Conn>
    <Arg1><Span><Text>Tamam, salonun yarısından fazlası</Text><BeginOffset>97</BeginOffset><EndOffset>130</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kaçınız her gün bir hap alıyor</Text><BeginOffset>37</BeginOffset><EndOffset>67</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Kaçınız her gün bir hap alıyor</Text><BeginOffset>37</BeginOffset><EndOffset>67</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ellerinizi görebilir miyim</Text><BeginOffset>69</BeginOffset><EndOffset>95</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Ellerinizi görebilir miyim</Text><BeginOffset>69</BeginOffset><EndOffset>95</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Tamam, salonun yarısından fazlası</Text><BeginOffset>97</BeginOffset><EndOffset>130</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Tamam, salonun yarısından fazlası</Text><BeginOffset>97</BeginOffset><EndOffset>130</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Şimdi, o hapı neden o saatte aldığınızı biliyorsanız eliniz havada kalsın</Text><BeginOffset>132</BeginOffset><EndOffset>205</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>biliyorsanız</Text><BeginOffset>172</BeginOffset><EndOffset>184</EndOffset></Span></Conn>
    <Arg1><Span><Text>eliniz havada kalsın</Text><BeginOffset>185</BeginOffset><EndOffset>205</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Şimdi, o hapı neden o saatte aldığınızı biliyorsanız</Text><BeginOffset>132</BeginOffset><EndOffset>184</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Şimdi, o hapı neden o saatte aldığınızı biliyorsanız eliniz havada kalsın</Text><BeginOffset>132</BeginOffset><EndOffset>205</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Evet, ben de öyle düşünmüştüm</Text><BeginOffset>207</BeginOffset><EndOffset>236</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="IMPLICIT" inserted="çünkü">
    <Conn/>
    <Arg1><Span><Text>Evet, ben de öyle düşünmüştüm</Text><BeginOffset>207</BeginOffset><EndOffset>236</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Çoğumuz ilacımızı sabah alırız, çünkü kutu diş fırçasının yanında durur</Text><BeginOffset>251</BeginOffset><EndOffset>322</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>çünkü</Text><BeginOffset>283</BeginOffset><EndOffset>288</EndOffset></Span></Conn>
    <Arg1><Span><Text>Çoğumuz ilacımızı sabah alırız</Text><BeginOffset>251</BeginOffset><EndOffset>281</EndOffset></Span></Arg1>
    <Arg2><Span><Text>kutu diş fırçasının yanında durur</Text><BeginOffset>289</BeginOffset><EndOffset>322</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Çoğumuz ilacımızı sabah alırız, çünkü kutu diş fırçasının yanında durur</Text><BeginOffset>251</BeginOffset><EndOffset>322</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Doktorlar ne alacağınızı ve ne kadar alacağınızı belirlemek için yıllarca eğitim görür</Text><BeginOffset>324</BeginOffset><EndOffset>410</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Purpose: Arg2-as-goal" type="EXPLICIT">
    <Conn><Span><Text>için</Text><BeginOffset>384</BeginOffset><EndOffset>388</EndOffset></Span></Conn>
    <Arg1><Span><Text>yıllarca eğitim görür</Text><BeginOffset>389</BeginOffset><EndOffset>410</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ne alacağınızı ve ne kadar alacağınızı belirlemek</Text><BeginOffset>334</BeginOffset><EndOffset>383</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Contrast" type="EXPLICIT">
    <Conn><Span><Text>Ama</Text><BeginOffset>412</BeginOffset><EndOffset>415</EndOffset></Span></Conn>
    <Arg1><Span><Text>Doktorlar ne alacağınızı ve ne kadar alacağınızı belirlemek için yıllarca eğitim görür</Text><BeginOffset>324</BeginOffset><EndOffset>410</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ne zaman" sorusu genellikle banyo rafınıza bırakılır</Text><BeginOffset>417</BeginOffset><EndOffset>469</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>ne zaman" sorusu genellikle banyo rafınıza bırakılır</Text><BeginOffset>417</BeginOffset><EndOffset>469</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ben bu konuya bir kaza sonucu girdim</Text><BeginOffset>471</BeginOffset><EndOffset>507</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Ben bu konuya bir kaza sonucu girdim</Text><BeginOffset>471</BeginOffset><EndOffset>507</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Doktora öğrencisiyken bir ağrı kesicinin karaciğere etkisini inceliyordum</Text><BeginOffset>509</BeginOffset><EndOffset>582</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>öğrencisiyken</Text><BeginOffset>517</BeginOffset><EndOffset>530</EndOffset></Span></Conn>
    <Arg1><Span><Text>bir ağrı kesicinin karaciğere etkisini inceliyordum</Text><BeginOffset>531</BeginOffset><EndOffset>582</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Doktora öğrencisiyken</Text><BeginOffset>509</BeginOffset><EndOffset>530</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>da</Text><BeginOffset>612</BeginOffset><EndOffset>614</EndOffset></Span></Conn>
    <Arg1><Span><Text>Doktora öğrencisiyken bir ağrı kesicinin karaciğere etkisini inceliyordum</Text><BeginOffset>509</BeginOffset><EndOffset>582</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Laboratuvar arkadaşım Tomas</Text><BeginOffset>584</BeginOffset><EndOffset>611</EndOffset></Span><Span><Text>aynı deneyi yapıyordu</Text><BeginOffset>615</BeginOffset><EndOffset>636</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Laboratuvar arkadaşım Tomas da aynı deneyi yapıyordu</Text><BeginOffset>584</BeginOffset><EndOffset>636</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Aynı fareler, aynı doz, aynı şişe</Text><BeginOffset>638</BeginOffset><EndOffset>671</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="IMPLICIT" inserted="ama">
    <Conn/>
    <Arg1><Span><Text>Laboratuvar arkadaşım Tomas da aynı deneyi yapıyordu. Aynı fareler, aynı doz, aynı şişe</Text><BeginOffset>584</BeginOffset><EndOffset>671</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Onun fareleri turp gibiydi, benimkilerse hastalanıyordu</Text><BeginOffset>673</BeginOffset><EndOffset>728</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Contrast" type="EXPLICIT">
    <Conn><Span><Text>benimkilerse</Text><BeginOffset>701</BeginOffset><EndOffset>713</EndOffset></Span></Conn>
    <Arg1><Span><Text>Onun fareleri turp gibiydi</Text><BeginOffset>673</BeginOffset><EndOffset>699</EndOffset></Span></Arg1>
    <Arg2><Span><Text>benimkilerse hastalanıyordu</Text><BeginOffset>701</BeginOffset><EndOffset>728</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bu yüzden">
    <Conn/>
    <Arg1><Span><Text>Onun fareleri turp gibiydi, benimkilerse hastalanıyordu</Text><BeginOffset>673</BeginOffset><EndOffset>728</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Aylarca birbirimizi beceriksizlikle suçladık</Text><BeginOffset>730</BeginOffset><EndOffset>774</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Aylarca birbirimizi beceriksizlikle suçladık</Text><BeginOffset>730</BeginOffset><EndOffset>774</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Terazileri değiştirdik, yemi değiştirdik, hatta ben şampuanımı değiştirdim</Text><BeginOffset>776</BeginOffset><EndOffset>850</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Terazileri değiştirdik</Text><BeginOffset>776</BeginOffset><EndOffset>798</EndOffset></Span></Arg1>
    <Arg2><Span><Text>yemi değiştirdik</Text><BeginOffset>800</BeginOffset><EndOffset>816</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>hatta</Text><BeginOffset>818</BeginOffset><EndOffset>823</EndOffset></Span></Conn>
    <Arg1><Span><Text>Terazileri değiştirdik, yemi değiştirdik</Text><BeginOffset>776</BeginOffset><EndOffset>816</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ben şampuanımı değiştirdim</Text><BeginOffset>824</BeginOffset><EndOffset>850</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Precedence" type="EXPLICIT">
    <Conn><Span><Text>Nihayet</Text><BeginOffset>852</BeginOffset><EndOffset>859</EndOffset></Span></Conn>
    <Arg1><Span><Text>Aylarca birbirimizi beceriksizlikle suçladık. Terazileri değiştirdik, yemi değiştirdik, hatta ben şampuanımı değiştirdim</Text><BeginOffset>730</BeginOffset><EndOffset>850</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bir gün teknisyenimiz kayıt defterine bakıp şöyle dedi: "Siz ikiniz hiç aynı anda burada olmuyorsunuz</Text><BeginOffset>860</BeginOffset><EndOffset>961</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>bakıp</Text><BeginOffset>898</BeginOffset><EndOffset>903</EndOffset></Span></Conn>
    <Arg1><Span><Text>şöyle dedi: "Siz ikiniz hiç aynı anda burada olmuyorsunuz</Text><BeginOffset>904</BeginOffset><EndOffset>961</EndOffset></Span></Arg1>
    <Arg2><Span><Text>kayıt defterine bakıp</Text><BeginOffset>882</BeginOffset><EndOffset>903</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="IMPLICIT" inserted="çünkü">
    <Conn/>
    <Arg1><Span><Text>şöyle dedi: "Siz ikiniz hiç aynı anda burada olmuyorsunuz</Text><BeginOffset>904</BeginOffset><EndOffset>961</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Tomas'ın bir bebeği vardı ve sabah yedide işe geliyordu. Ben ise öğleden önce uyanmayı insan haklarına aykırı buluyordum</Text><BeginOffset>964</BeginOffset><EndOffset>1084</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>990</BeginOffset><EndOffset>992</EndOffset></Span></Conn>
    <Arg1><Span><Text>Tomas'ın bir bebeği vardı</Text><BeginOffset>964</BeginOffset><EndOffset>989</EndOffset></Span></Arg1>
    <Arg2><Span><Text>sabah yedide işe geliyordu</Text><BeginOffset>993</BeginOffset><EndOffset>1019</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bu yüzden">
    <Conn/>
    <Arg1><Span><Text>Tomas'ın bir bebeği vardı</Text><BeginOffset>964</BeginOffset><EndOffset>989</EndOffset></Span></Arg1>
    <Arg2><Span><Text>sabah yedide işe geliyordu</Text><BeginOffset>993</BeginOffset><EndOffset>1019</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Contrast" type="EXPLICIT">
    <Conn><Span><Text>ise</Text><BeginOffset>1025</BeginOffset><EndOffset>1028</EndOffset></Span></Conn>
    <Arg1><Span><Text>Tomas'ın bir bebeği vardı ve sabah yedide işe geliyordu</Text><BeginOffset>964</BeginOffset><EndOffset>1019</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ben</Text><BeginOffset>1021</BeginOffset><EndOffset>1024</EndOffset></Span><Span><Text>öğleden önce uyanmayı insan haklarına aykırı buluyordum</Text><BeginOffset>1029</BeginOffset><EndOffset>1084</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg1-as-detail" type="EXPLICIT">
    <Conn><Span><Text>Yani</Text><BeginOffset>1086</BeginOffset><EndOffset>1090</EndOffset></Span></Conn>
    <Arg1><Span><Text>şöyle dedi: "Siz ikiniz hiç aynı anda burada olmuyorsunuz." Tomas'ın bir bebeği vardı ve sabah yedide işe geliyordu. Ben ise öğleden önce uyanmayı insan haklarına aykırı buluyordum</Text><BeginOffset>904</BeginOffset><EndOffset>1084</EndOffset></Span></Arg1>
    <Arg2><Span><Text>tek fark saatti</Text><BeginOffset>1091</BeginOffset><EndOffset>1106</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>Ve</Text><BeginOffset>1108</BeginOffset><EndOffset>1110</EndOffset></Span></Conn>
    <Arg1><Span><Text>tek fark saatti</Text><BeginOffset>1091</BeginOffset><EndOffset>1106</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bu hiç de küçük bir fark değil</Text><BeginOffset>1111</BeginOffset><EndOffset>1141</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="IMPLICIT" inserted="çünkü">
    <Conn/>
    <Arg1><Span><Text>bu hiç de küçük bir fark değil</Text><BeginOffset>1111</BeginOffset><EndOffset>1141</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Vücudunuzdaki neredeyse her hücrenin içinde bir saat var</Text><BeginOffset>1143</BeginOffset><EndOffset>1199</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Vücudunuzdaki neredeyse her hücrenin içinde bir saat var</Text><BeginOffset>1143</BeginOffset><EndOffset>1199</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bunu mecaz olarak söylemiyorum</Text><BeginOffset>1201</BeginOffset><EndOffset>1231</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Instantiation: Arg2-as-instance" type="IMPLICIT" inserted="örneğin">
    <Conn/>
    <Arg1><Span><Text>Vücudunuzdaki neredeyse her hücrenin içinde bir saat var. Bunu mecaz olarak söylemiyorum</Text><BeginOffset>1143</BeginOffset><EndOffset>1231</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bir parça derinizi alıp karanlık bir kaba koysam, günlerce yirmi dört saatlik ritmini sürdürür</Text><BeginOffset>1233</BeginOffset><EndOffset>1327</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>alıp</Text><BeginOffset>1252</BeginOffset><EndOffset>1256</EndOffset></Span></Conn>
    <Arg1><Span><Text>karanlık bir kaba koysam</Text><BeginOffset>1257</BeginOffset><EndOffset>1281</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bir parça derinizi alıp</Text><BeginOffset>1233</BeginOffset><EndOffset>1256</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>koysam</Text><BeginOffset>1275</BeginOffset><EndOffset>1281</EndOffset></Span></Conn>
    <Arg1><Span><Text>günlerce yirmi dört saatlik ritmini sürdürür</Text><BeginOffset>1283</BeginOffset><EndOffset>1327</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bir parça derinizi alıp karanlık bir kaba koysam</Text><BeginOffset>1233</BeginOffset><EndOffset>1281</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Bir parça derinizi alıp karanlık bir kaba koysam, günlerce yirmi dört saatlik ritmini sürdürür</Text><BeginOffset>1233</BeginOffset><EndOffset>1327</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bir fabrika nasıl vardiyalarla çalışıyorsa karaciğeriniz de öyle çalışır</Text><BeginOffset>1329</BeginOffset><EndOffset>1401</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Similarity" type="EXPLICIT">
    <Conn><Span><Text>nasıl</Text><BeginOffset>1341</BeginOffset><EndOffset>1346</EndOffset></Span><Span><Text>çalışıyorsa</Text><BeginOffset>1360</BeginOffset><EndOffset>1371</EndOffset></Span></Conn>
    <Arg1><Span><Text>karaciğeriniz de öyle çalışır</Text><BeginOffset>1372</BeginOffset><EndOffset>1401</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bir fabrika nasıl vardiyalarla çalışıyorsa</Text><BeginOffset>1329</BeginOffset><EndOffset>1371</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Bir fabrika nasıl vardiyalarla çalışıyorsa karaciğeriniz de öyle çalışır</Text><BeginOffset>1329</BeginOffset><EndOffset>1401</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bir ekip gelen malları parçalar, diğeri ortalığı temizler</Text><BeginOffset>1403</BeginOffset><EndOffset>1460</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Bir ekip gelen malları parçalar</Text><BeginOffset>1403</BeginOffset><EndOffset>1434</EndOffset></Span></Arg1>
    <Arg2><Span><Text>diğeri ortalığı temizler</Text><BeginOffset>1436</BeginOffset><EndOffset>1460</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Bir ekip gelen malları parçalar, diğeri ortalığı temizler</Text><BeginOffset>1403</BeginOffset><EndOffset>1460</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ben zehri, temizlik ekibi eve gittikten hemen sonra teslim ediyordum</Text><BeginOffset>1462</BeginOffset><EndOffset>1530</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Succession" type="EXPLICIT">
    <Conn><Span><Text>hemen sonra</Text><BeginOffset>1502</BeginOffset><EndOffset>1513</EndOffset></Span></Conn>
    <Arg1><Span><Text>teslim ediyordum</Text><BeginOffset>1514</BeginOffset><EndOffset>1530</EndOffset></Span></Arg1>
    <Arg2><Span><Text>zehri, temizlik ekibi eve gittikten</Text><BeginOffset>1466</BeginOffset><EndOffset>1501</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>Aslında</Text><BeginOffset>1532</BeginOffset><EndOffset>1539</EndOffset></Span></Conn>
    <Arg1><Span><Text>Vücudunuzdaki neredeyse her hücrenin içinde bir saat var</Text><BeginOffset>1143</BeginOffset><EndOffset>1199</EndOffset></Span></Arg1>
    <Arg2><Span><Text>hastalıkların da bir takvimi var</Text><BeginOffset>1540</BeginOffset><EndOffset>1572</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Ben zehri, temizlik ekibi eve gittikten hemen sonra teslim ediyordum</Text><BeginOffset>1462</BeginOffset><EndOffset>1530</EndOffset></Span></Arg1>
    <Arg2><Span><Text>hastalıkların da bir takvimi var</Text><BeginOffset>1540</BeginOffset><EndOffset>1572</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Instantiation: Arg2-as-instance" type="IMPLICIT" inserted="örneğin">
    <Conn/>
    <Arg1><Span><Text>hastalıkların da bir takvimi var</Text><BeginOffset>1540</BeginOffset><EndOffset>1572</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Astım nöbetleri sabaha karşı artar</Text><BeginOffset>1574</BeginOffset><EndOffset>1608</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Astım nöbetleri sabaha karşı artar</Text><BeginOffset>1574</BeginOffset><EndOffset>1608</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kalp krizleri uyandıktan sonraki ilk saatleri sever</Text><BeginOffset>1610</BeginOffset><EndOffset>1661</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Kalp krizleri uyandıktan sonraki ilk saatleri sever</Text><BeginOffset>1610</BeginOffset><EndOffset>1661</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Romatizması olan bir yakınınız varsa sabahları kavanoz açamadığını bilirsiniz</Text><BeginOffset>1663</BeginOffset><EndOffset>1740</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>varsa</Text><BeginOffset>1694</BeginOffset><EndOffset>1699</EndOffset></Span></Conn>
    <Arg1><Span><Text>sabahları kavanoz açamadığını bilirsiniz</Text><BeginOffset>1700</BeginOffset><EndOffset>1740</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Romatizması olan bir yakınınız varsa</Text><BeginOffset>1663</BeginOffset><EndOffset>1699</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="ALTLEX">
    <Conn><Span><Text>Bunun nedeni</Text><BeginOffset>1742</BeginOffset><EndOffset>1754</EndOffset></Span></Conn>
    <Arg1><Span><Text>sabahları kavanoz açamadığını bilirsiniz</Text><BeginOffset>1700</BeginOffset><EndOffset>1740</EndOffset></Span></Arg1>
    <Arg2><Span><Text>iltihabı başlatan maddelerin gece o uyurken yükselmesidir</Text><BeginOffset>1756</BeginOffset><EndOffset>1813</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>uyurken</Text><BeginOffset>1792</BeginOffset><EndOffset>1799</EndOffset></Span></Conn>
    <Arg1><Span><Text>yükselmesidir</Text><BeginOffset>1800</BeginOffset><EndOffset>1813</EndOffset></Span></Arg1>
    <Arg2><Span><Text>gece o uyurken</Text><BeginOffset>1785</BeginOffset><EndOffset>1799</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Contrast" type="EXPLICIT">
    <Conn><Span><Text>ise</Text><BeginOffset>1819</BeginOffset><EndOffset>1822</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bunun nedeni, iltihabı başlatan maddelerin gece o uyurken yükselmesidir</Text><BeginOffset>1742</BeginOffset><EndOffset>1813</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Biz</Text><BeginOffset>1815</BeginOffset><EndOffset>1818</EndOffset></Span><Span><Text>ilacı kahvaltıda veriyoruz</Text><BeginOffset>1823</BeginOffset><EndOffset>1849</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Succession" type="EXPLICIT">
    <Conn><Span><Text>dört saat sonra</Text><BeginOffset>1868</BeginOffset><EndOffset>1883</EndOffset></Span></Conn>
    <Arg1><Span><Text>itfaiye göndermeye benziyor</Text><BeginOffset>1884</BeginOffset><EndOffset>1911</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ev yandıktan</Text><BeginOffset>1855</BeginOffset><EndOffset>1867</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Similarity" type="ALTLEX">
    <Conn><Span><Text>benziyor</Text><BeginOffset>1903</BeginOffset><EndOffset>1911</EndOffset></Span></Conn>
    <Arg1><Span><Text>Biz ise ilacı kahvaltıda veriyoruz</Text><BeginOffset>1815</BeginOffset><EndOffset>1849</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu, ev yandıktan dört saat sonra itfaiye göndermeye benziyor</Text><BeginOffset>1851</BeginOffset><EndOffset>1911</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause+SpeechAct: Result+SpeechAct" type="EXPLICIT">
    <Conn><Span><Text>O zaman</Text><BeginOffset>1913</BeginOffset><EndOffset>1920</EndOffset></Span></Conn>
    <Arg1><Span><Text>hastalıkların da bir takvimi var. Astım nöbetleri sabaha karşı artar. Kalp krizleri uyandıktan sonraki ilk saatleri sever. Romatizması olan bir yakınınız varsa sabahları kavanoz açamadığını bilirsiniz. Bunun nedeni, iltihabı başlatan maddelerin gece o uyurken yükselmesidir. Biz ise ilacı kahvaltıda veriyoruz. Bu, ev yandıktan dört saat sonra itfaiye göndermeye benziyor</Text><BeginOffset>1540</BeginOffset><EndOffset>1911</EndOffset></Span></Arg1>
    <Arg2><Span><Text>her kutunun üzerine bir saat yazalım, olsun bitsin, değil mi</Text><BeginOffset>1921</BeginOffset><EndOffset>1981</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Hypophora" type="ALTLEX">
    <Conn><Span><Text>değil mi</Text><BeginOffset>1973</BeginOffset><EndOffset>1981</EndOffset></Span></Conn>
    <Arg1><Span><Text>Keşke o kadar basit olsaydı</Text><BeginOffset>1983</BeginOffset><EndOffset>2010</EndOffset></Span></Arg1>
    <Arg2><Span><Text>her kutunun üzerine bir saat yazalım, olsun bitsin, değil mi</Text><BeginOffset>1921</BeginOffset><EndOffset>1981</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="IMPLICIT" inserted="ama">
    <Conn/>
    <Arg1><Span><Text>Keşke o kadar basit olsaydı</Text><BeginOffset>1983</BeginOffset><EndOffset>2010</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Sorun şu ki sizin sabah sekiziniz benim sabah sekizim değil</Text><BeginOffset>2012</BeginOffset><EndOffset>2071</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Sorun şu ki sizin sabah sekiziniz benim sabah sekizim değil</Text><BeginOffset>2012</BeginOffset><EndOffset>2071</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu salonda yan yana oturan iki kişinin iç saatleri arasında beş saat fark olabilir</Text><BeginOffset>2073</BeginOffset><EndOffset>2155</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Similarity" type="EXPLICIT">
    <Conn><Span><Text>Sanki</Text><BeginOffset>2157</BeginOffset><EndOffset>2162</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bu salonda yan yana oturan iki kişinin iç saatleri arasında beş saat fark olabilir</Text><BeginOffset>2073</BeginOffset><EndOffset>2155</EndOffset></Span></Arg1>
    <Arg2><Span><Text>biriniz Lizbon'da, diğeriniz Taşkent'te yaşıyor</Text><BeginOffset>2163</BeginOffset><EndOffset>2210</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="üstelik">
    <Conn/>
    <Arg1><Span><Text>Bu salonda yan yana oturan iki kişinin iç saatleri arasında beş saat fark olabilir. Sanki biriniz Lizbon'da, diğeriniz Taşkent'te yaşıyor</Text><BeginOffset>2073</BeginOffset><EndOffset>2210</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Gece vardiyasında çalışanları saymıyorum bile</Text><BeginOffset>2212</BeginOffset><EndOffset>2257</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>Ve</Text><BeginOffset>2259</BeginOffset><EndOffset>2261</EndOffset></Span></Conn>
    <Arg1><Span><Text>Sorun şu ki sizin sabah sekiziniz benim sabah sekizim değil. Bu salonda yan yana oturan iki kişinin iç saatleri arasında beş saat fark olabilir. Sanki biriniz Lizbon'da, diğeriniz Taşkent'te yaşıyor. Gece vardiyasında çalışanları saymıyorum bile</Text><BeginOffset>2012</BeginOffset><EndOffset>2257</EndOffset></Span></Arg1>
    <Arg2><Span><Text>yakın zamana kadar birinin iç saatini öğrenmek için onu loş bir odada bütün gece uyanık tutmanız ve her yarım saatte bir tüpe tükürtmeniz gerekiyordu</Text><BeginOffset>2262</BeginOffset><EndOffset>2411</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Purpose: Arg2-as-goal" type="EXPLICIT">
    <Conn><Span><Text>için</Text><BeginOffset>2309</BeginOffset><EndOffset>2313</EndOffset></Span></Conn>
    <Arg1><Span><Text>onu loş bir odada bütün gece uyanık tutmanız ve her yarım saatte bir tüpe tükürtmeniz gerekiyordu</Text><BeginOffset>2314</BeginOffset><EndOffset>2411</EndOffset></Span></Arg1>
    <Arg2><Span><Text>yakın zamana kadar birinin iç saatini öğrenmek</Text><BeginOffset>2262</BeginOffset><EndOffset>2308</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>2359</BeginOffset><EndOffset>2361</EndOffset></Span></Conn>
    <Arg1><Span><Text>onu loş bir odada bütün gece uyanık tutmanız</Text><BeginOffset>2314</BeginOffset><EndOffset>2358</EndOffset></Span></Arg1>
    <Arg2><Span><Text>her yarım saatte bir tüpe tükürtmeniz gerekiyordu</Text><BeginOffset>2362</BeginOffset><EndOffset>2411</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bu yüzden">
    <Conn/>
    <Arg1><Span><Text>yakın zamana kadar birinin iç saatini öğrenmek için onu loş bir odada bütün gece uyanık tutmanız ve her yarım saatte bir tüpe tükürtmeniz gerekiyordu</Text><BeginOffset>2262</BeginOffset><EndOffset>2411</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Tahmin edebileceğiniz gibi, gönüllü bulmak zordu</Text><BeginOffset>2413</BeginOffset><EndOffset>2461</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bu yüzden">
    <Conn/>
    <Arg1><Span><Text>yakın zamana kadar birinin iç saatini öğrenmek için onu loş bir odada bütün gece uyanık tutmanız ve her yarım saatte bir tüpe tükürtmeniz gerekiyordu. Tahmin edebileceğiniz gibi, gönüllü bulmak zordu</Text><BeginOffset>2262</BeginOffset><EndOffset>2461</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ekibim son altı yıldır daha kolay bir yol üzerinde çalışıyor</Text><BeginOffset>2463</BeginOffset><EndOffset>2523</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Ekibim son altı yıldır daha kolay bir yol üzerinde çalışıyor</Text><BeginOffset>2463</BeginOffset><EndOffset>2523</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Başınızdan beş tel saç çekiyoruz ve köklerinde hangi genlerin açık olduğuna bakıyoruz</Text><BeginOffset>2525</BeginOffset><EndOffset>2610</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>2558</BeginOffset><EndOffset>2560</EndOffset></Span></Conn>
    <Arg1><Span><Text>Başınızdan beş tel saç çekiyoruz</Text><BeginOffset>2525</BeginOffset><EndOffset>2557</EndOffset></Span></Arg1>
    <Arg2><Span><Text>köklerinde hangi genlerin açık olduğuna bakıyoruz</Text><BeginOffset>2561</BeginOffset><EndOffset>2610</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>köklerinde hangi genlerin açık olduğuna bakıyoruz</Text><BeginOffset>2561</BeginOffset><EndOffset>2610</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bazı genler sabahçıdır, bazıları akşamcı</Text><BeginOffset>2612</BeginOffset><EndOffset>2652</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Contrast" type="IMPLICIT" inserted="ise">
    <Conn/>
    <Arg1><Span><Text>Bazı genler sabahçıdır</Text><BeginOffset>2612</BeginOffset><EndOffset>2634</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bazıları akşamcı</Text><BeginOffset>2636</BeginOffset><EndOffset>2652</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="dolayısıyla">
    <Conn/>
    <Arg1><Span><Text>Bazı genler sabahçıdır, bazıları akşamcı</Text><BeginOffset>2612</BeginOffset><EndOffset>2652</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bunları birbiriyle karşılaştırarak vücudunuzda saatin kaç olduğunu kırk dakikalık bir hatayla söyleyebiliyoruz</Text><BeginOffset>2654</BeginOffset><EndOffset>2764</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Manner: Arg2-as-manner" type="EXPLICIT">
    <Conn><Span><Text>karşılaştırarak</Text><BeginOffset>2673</BeginOffset><EndOffset>2688</EndOffset></Span></Conn>
    <Arg1><Span><Text>vücudunuzda saatin kaç olduğunu kırk dakikalık bir hatayla söyleyebiliyoruz</Text><BeginOffset>2689</BeginOffset><EndOffset>2764</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bunları birbiriyle karşılaştırarak</Text><BeginOffset>2654</BeginOffset><EndOffset>2688</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Bunları birbiriyle karşılaştırarak vücudunuzda saatin kaç olduğunu kırk dakikalık bir hatayla söyleyebiliyoruz</Text><BeginOffset>2654</BeginOffset><EndOffset>2764</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Geçen yıl bunu yüz yirmi romatizma hastasında denedik</Text><BeginOffset>2766</BeginOffset><EndOffset>2819</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Geçen yıl bunu yüz yirmi romatizma hastasında denedik</Text><BeginOffset>2766</BeginOffset><EndOffset>2819</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Onlara yeni bir ilaç vermedik. Bunun yerine zaten kullandıkları ilacın saatini kaydırdık</Text><BeginOffset>2821</BeginOffset><EndOffset>2909</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Substitution: Arg2-as-subst" type="ALTLEX">
    <Conn><Span><Text>Bunun yerine</Text><BeginOffset>2852</BeginOffset><EndOffset>2864</EndOffset></Span></Conn>
    <Arg1><Span><Text>Onlara yeni bir ilaç vermedik</Text><BeginOffset>2821</BeginOffset><EndOffset>2850</EndOffset></Span></Arg1>
    <Arg2><Span><Text>zaten kullandıkları ilacın saatini kaydırdık</Text><BeginOffset>2865</BeginOffset><EndOffset>2909</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="sonuçta">
    <Conn/>
    <Arg1><Span><Text>Bunun yerine zaten kullandıkları ilacın saatini kaydırdık</Text><BeginOffset>2852</BeginOffset><EndOffset>2909</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Üçte birinde hiçbir şey değişmedi. Ama geri kalanlarda sabah tutukluğu yarıya indi</Text><BeginOffset>2911</BeginOffset><EndOffset>2993</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Contrast" type="EXPLICIT">
    <Conn><Span><Text>Ama</Text><BeginOffset>2946</BeginOffset><EndOffset>2949</EndOffset></Span></Conn>
    <Arg1><Span><Text>Üçte birinde hiçbir şey değişmedi</Text><BeginOffset>2911</BeginOffset><EndOffset>2944</EndOffset></Span></Arg1>
    <Arg2><Span><Text>geri kalanlarda sabah tutukluğu yarıya indi</Text><BeginOffset>2950</BeginOffset><EndOffset>2993</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Instantiation: Arg2-as-instance" type="IMPLICIT" inserted="örneğin">
    <Conn/>
    <Arg1><Span><Text>geri kalanlarda sabah tutukluğu yarıya indi</Text><BeginOffset>2950</BeginOffset><EndOffset>2993</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Emekli bir terzi, yıllardır ilk kez gömleğini kendi iliklediğini göstermek için bana bir video gönderdi</Text><BeginOffset>2995</BeginOffset><EndOffset>3098</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Purpose: Arg2-as-goal" type="EXPLICIT">
    <Conn><Span><Text>için</Text><BeginOffset>3070</BeginOffset><EndOffset>3074</EndOffset></Span></Conn>
    <Arg1><Span><Text>bana bir video gönderdi</Text><BeginOffset>3075</BeginOffset><EndOffset>3098</EndOffset></Span></Arg1>
    <Arg2><Span><Text>yıllardır ilk kez gömleğini kendi iliklediğini göstermek</Text><BeginOffset>3013</BeginOffset><EndOffset>3069</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>bana bir video gönderdi</Text><BeginOffset>3075</BeginOffset><EndOffset>3098</EndOffset></Span></Arg1>
    <Arg2><Span><Text>On bir dakikalık bir video</Text><BeginOffset>3100</BeginOffset><EndOffset>3126</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="IMPLICIT" inserted="yine de">
    <Conn/>
    <Arg1><Span><Text>On bir dakikalık bir video</Text><BeginOffset>3100</BeginOffset><EndOffset>3126</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Tamamını izledim</Text><BeginOffset>3128</BeginOffset><EndOffset>3144</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Tamamını izledim</Text><BeginOffset>3128</BeginOffset><EndOffset>3144</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Hastaneler bu açıdan dünyanın en tuhaf yerleri</Text><BeginOffset>3146</BeginOffset><EndOffset>3192</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Instantiation: Arg2-as-instance" type="IMPLICIT" inserted="örneğin">
    <Conn/>
    <Arg1><Span><Text>Hastaneler bu açıdan dünyanın en tuhaf yerleri</Text><BeginOffset>3146</BeginOffset><EndOffset>3192</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Koridorlarda ışıklar hiç sönmez</Text><BeginOffset>3194</BeginOffset><EndOffset>3225</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Koridorlarda ışıklar hiç sönmez</Text><BeginOffset>3194</BeginOffset><EndOffset>3225</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Sabahın dördünde birisi sizi iyi uyuyup uyumadığınızı sormaya gelir</Text><BeginOffset>3227</BeginOffset><EndOffset>3294</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Sabahın dördünde birisi sizi iyi uyuyup uyumadığınızı sormaya gelir</Text><BeginOffset>3227</BeginOffset><EndOffset>3294</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İlaç arabasının saatini vardiya çizelgesi belirler</Text><BeginOffset>3296</BeginOffset><EndOffset>3346</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg1-as-detail" type="EXPLICIT">
    <Conn><Span><Text>Kısacası</Text><BeginOffset>3348</BeginOffset><EndOffset>3356</EndOffset></Span></Conn>
    <Arg1><Span><Text>Koridorlarda ışıklar hiç sönmez. Sabahın dördünde birisi sizi iyi uyuyup uyumadığınızı sormaya gelir. İlaç arabasının saatini vardiya çizelgesi belirler</Text><BeginOffset>3194</BeginOffset><EndOffset>3346</EndOffset></Span></Arg1>
    <Arg2><Span><Text>binadaki herkesin programı hesaba katılmıştır, hastanınki hariç</Text><BeginOffset>3357</BeginOffset><EndOffset>3420</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>binadaki herkesin programı hesaba katılmıştır, hastanınki hariç</Text><BeginOffset>3357</BeginOffset><EndOffset>3420</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Lütfen bu akşam eve gidip ilaçlarınızın saatini kendi başınıza değiştirmeyin</Text><BeginOffset>3422</BeginOffset><EndOffset>3498</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>gidip</Text><BeginOffset>3442</BeginOffset><EndOffset>3447</EndOffset></Span></Conn>
    <Arg1><Span><Text>ilaçlarınızın saatini kendi başınıza değiştirmeyin</Text><BeginOffset>3448</BeginOffset><EndOffset>3498</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Lütfen bu akşam eve gidip</Text><BeginOffset>3422</BeginOffset><EndOffset>3447</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause+SpeechAct: Reason+SpeechAct" type="IMPLICIT" inserted="çünkü">
    <Conn/>
    <Arg1><Span><Text>Lütfen bu akşam eve gidip ilaçlarınızın saatini kendi başınıza değiştirmeyin</Text><BeginOffset>3422</BeginOffset><EndOffset>3498</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu küçük bir çalışmaydı ve sonuçlar umut verici olsa da yanılıyor olabiliriz</Text><BeginOffset>3500</BeginOffset><EndOffset>3576</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>3524</BeginOffset><EndOffset>3526</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bu küçük bir çalışmaydı</Text><BeginOffset>3500</BeginOffset><EndOffset>3523</EndOffset></Span></Arg1>
    <Arg2><Span><Text>sonuçlar umut verici olsa da yanılıyor olabiliriz</Text><BeginOffset>3527</BeginOffset><EndOffset>3576</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg1-as-denier" type="EXPLICIT">
    <Conn><Span><Text>olsa da</Text><BeginOffset>3548</BeginOffset><EndOffset>3555</EndOffset></Span></Conn>
    <Arg1><Span><Text>yanılıyor olabiliriz</Text><BeginOffset>3556</BeginOffset><EndOffset>3576</EndOffset></Span></Arg1>
    <Arg2><Span><Text>sonuçlar umut verici olsa</Text><BeginOffset>3527</BeginOffset><EndOffset>3552</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Substitution: Arg2-as-subst" type="IMPLICIT" inserted="bunun yerine">
    <Conn/>
    <Arg1><Span><Text>Lütfen bu akşam eve gidip ilaçlarınızın saatini kendi başınıza değiştirmeyin. Bu küçük bir çalışmaydı ve sonuçlar umut verici olsa da yanılıyor olabiliriz</Text><BeginOffset>3422</BeginOffset><EndOffset>3576</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Sizden istediğim çok daha basit</Text><BeginOffset>3578</BeginOffset><EndOffset>3609</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Sizden istediğim çok daha basit</Text><BeginOffset>3578</BeginOffset><EndOffset>3609</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bir dahaki sefere doktorunuz reçeteyi uzattığında ona zamanı da sorun</Text><BeginOffset>3611</BeginOffset><EndOffset>3680</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>uzattığında</Text><BeginOffset>3649</BeginOffset><EndOffset>3660</EndOffset></Span></Conn>
    <Arg1><Span><Text>ona zamanı da sorun</Text><BeginOffset>3661</BeginOffset><EndOffset>3680</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bir dahaki sefere doktorunuz reçeteyi uzattığında</Text><BeginOffset>3611</BeginOffset><EndOffset>3660</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="IMPLICIT" inserted="çünkü">
    <Conn/>
    <Arg1><Span><Text>Bir dahaki sefere doktorunuz reçeteyi uzattığında ona zamanı da sorun</Text><BeginOffset>3611</BeginOffset><EndOffset>3680</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Cevabı bilmese bile merak etmeye başlayacaktır</Text><BeginOffset>3682</BeginOffset><EndOffset>3728</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg1-as-denier" type="EXPLICIT">
    <Conn><Span><Text>bilmese bile</Text><BeginOffset>3689</BeginOffset><EndOffset>3701</EndOffset></Span></Conn>
    <Arg1><Span><Text>merak etmeye başlayacaktır</Text><BeginOffset>3702</BeginOffset><EndOffset>3728</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Cevabı bilmese</Text><BeginOffset>3682</BeginOffset><EndOffset>3696</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Cevabı bilmese bile merak etmeye başlayacaktır</Text><BeginOffset>3682</BeginOffset><EndOffset>3728</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Çok teşekkürler</Text><BeginOffset>3730</BeginOffset><EndOffset>3745</EndOffset></Span></Arg2>
  </Relation>
</Document>
