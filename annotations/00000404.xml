<?xml version="1.0" encoding="UTF-8"?>
<Document labels="model-labelled">
  <Relation genre="fiction" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Üç yüz on senesinin ramazanına birkaç gün kala, kasabamızın otuz yıllık muvakkiti Hafız Şemsettin Efendi'nin gözlerine perde indiği şayiası çarşıya yayıldı</Text><BeginOffset>18</BeginOffset><EndOffset>173</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Efendi, Ulu Cami avlusundaki demir parmaklıklı küçük odasında, pirinç aletler ve sararmış cetveller arasında ömür süren, kimseyle ülfet etmeyen bir zattı</Text><BeginOffset>175</BeginOffset><EndOffset>328</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Efendi, Ulu Cami avlusundaki demir parmaklıklı küçük odasında, pirinç aletler ve sararmış cetveller arasında ömür süren, kimseyle ülfet etmeyen bir zattı</Text><BeginOffset>175</BeginOffset><EndOffset>328</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ezan onun işaretiyle okunur, iftar topu onun mendiliyle atılırdı</Text><BeginOffset>330</BeginOffset><EndOffset>394</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Ezan onun işaretiyle okunur</Text><BeginOffset>330</BeginOffset><EndOffset>357</EndOffset></Span></Arg1>
    <Arg2><Span><Text>iftar topu onun mendiliyle atılırdı</Text><BeginOffset>359</BeginOffset><EndOffset>394</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Contingency: Cause: Result" type="EXPLICIT">
    <Conn><Span><Text>Binaenaleyh</Text><BeginOffset>396</BeginOffset><EndOffset>407</EndOffset></Span></Conn>
    <Arg1><Span><Text>Ezan onun işaretiyle okunur, iftar topu onun mendiliyle atılırdı</Text><BeginOffset>330</BeginOffset><EndOffset>394</EndOffset></Span></Arg1>
    <Arg2><Span><Text>mesele yalnız bir ihtiyarın sıhhatinden ibaret sayılamazdı</Text><BeginOffset>408</BeginOffset><EndOffset>466</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Level-of-detail: Arg2-as-detail" type="EXPLICIT">
    <Conn><Span><Text>Filhakika</Text><BeginOffset>468</BeginOffset><EndOffset>477</EndOffset></Span></Conn>
    <Arg1><Span><Text>Binaenaleyh mesele yalnız bir ihtiyarın sıhhatinden ibaret sayılamazdı</Text><BeginOffset>396</BeginOffset><EndOffset>466</EndOffset></Span></Arg1>
    <Arg2><Span><Text>eşraftan bazıları, geçen seneki oruçlarının sahih olup olmadığını müftüye sormaya başlamışlardı</Text><BeginOffset>478</BeginOffset><EndOffset>573</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Filhakika eşraftan bazıları, geçen seneki oruçlarının sahih olup olmadığını müftüye sormaya başlamışlardı</Text><BeginOffset>468</BeginOffset><EndOffset>573</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ben o vakit on dört yaşında bir yetimdim ve boğaz tokluğuna muvakkithanenin mangalını yakıyordum</Text><BeginOffset>575</BeginOffset><EndOffset>671</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>616</BeginOffset><EndOffset>618</EndOffset></Span></Conn>
    <Arg1><Span><Text>Ben o vakit on dört yaşında bir yetimdim</Text><BeginOffset>575</BeginOffset><EndOffset>615</EndOffset></Span></Arg1>
    <Arg2><Span><Text>boğaz tokluğuna muvakkithanenin mangalını yakıyordum</Text><BeginOffset>619</BeginOffset><EndOffset>671</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Ben o vakit on dört yaşında bir yetimdim ve boğaz tokluğuna muvakkithanenin mangalını yakıyordum</Text><BeginOffset>575</BeginOffset><EndOffset>671</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Şayianın doğru olduğunu benden iyi bilen yoktu</Text><BeginOffset>673</BeginOffset><EndOffset>719</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>Zira</Text><BeginOffset>721</BeginOffset><EndOffset>725</EndOffset></Span></Conn>
    <Arg1><Span><Text>Şayianın doğru olduğunu benden iyi bilen yoktu</Text><BeginOffset>673</BeginOffset><EndOffset>719</EndOffset></Span></Arg1>
    <Arg2><Span><Text>iki kıştan beri güneşin irtifaını alan da, cetvelden dakikaları çıkaran da bendim</Text><BeginOffset>726</BeginOffset><EndOffset>807</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Zira iki kıştan beri güneşin irtifaını alan da, cetvelden dakikaları çıkaran da bendim</Text><BeginOffset>721</BeginOffset><EndOffset>807</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Efendi her öğle üzeri rubu tahtasıyla avluya çıkar, ipin düştüğü yeri tetkik ediyormuşçasına kaşlarını çatardı. Ben ise arkasında ibrik tutarken dereceyi usulca kulağına fısıldardım</Text><BeginOffset>809</BeginOffset><EndOffset>990</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Efendi her öğle üzeri rubu tahtasıyla avluya çıkar</Text><BeginOffset>809</BeginOffset><EndOffset>859</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ipin düştüğü yeri tetkik ediyormuşçasına kaşlarını çatardı</Text><BeginOffset>861</BeginOffset><EndOffset>919</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Comparison: Similarity" type="EXPLICIT">
    <Conn><Span><Text>ediyormuşçasına</Text><BeginOffset>886</BeginOffset><EndOffset>901</EndOffset></Span></Conn>
    <Arg1><Span><Text>kaşlarını çatardı</Text><BeginOffset>902</BeginOffset><EndOffset>919</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ipin düştüğü yeri tetkik ediyormuşçasına</Text><BeginOffset>861</BeginOffset><EndOffset>901</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Comparison: Contrast" type="EXPLICIT">
    <Conn><Span><Text>ise</Text><BeginOffset>925</BeginOffset><EndOffset>928</EndOffset></Span></Conn>
    <Arg1><Span><Text>Efendi her öğle üzeri rubu tahtasıyla avluya çıkar, ipin düştüğü yeri tetkik ediyormuşçasına kaşlarını çatardı</Text><BeginOffset>809</BeginOffset><EndOffset>919</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ben</Text><BeginOffset>921</BeginOffset><EndOffset>924</EndOffset></Span><Span><Text>arkasında ibrik tutarken dereceyi usulca kulağına fısıldardım</Text><BeginOffset>929</BeginOffset><EndOffset>990</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>tutarken</Text><BeginOffset>945</BeginOffset><EndOffset>953</EndOffset></Span></Conn>
    <Arg1><Span><Text>dereceyi usulca kulağına fısıldardım</Text><BeginOffset>954</BeginOffset><EndOffset>990</EndOffset></Span></Arg1>
    <Arg2><Span><Text>arkasında ibrik tutarken</Text><BeginOffset>929</BeginOffset><EndOffset>953</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Comparison: Concession: Arg2-as-denier" type="IMPLICIT" inserted="ama">
    <Conn/>
    <Arg1><Span><Text>Efendi her öğle üzeri rubu tahtasıyla avluya çıkar, ipin düştüğü yeri tetkik ediyormuşçasına kaşlarını çatardı. Ben ise arkasında ibrik tutarken dereceyi usulca kulağına fısıldardım</Text><BeginOffset>809</BeginOffset><EndOffset>990</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu sırrı aramızda bir kere olsun konuşmuş değildik</Text><BeginOffset>992</BeginOffset><EndOffset>1042</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Bu sırrı aramızda bir kere olsun konuşmuş değildik</Text><BeginOffset>992</BeginOffset><EndOffset>1042</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Muvakkithanenin duvarlarında, her biri ayrı bir hayır sahibinin vakfı olan yedi saat asılıydı</Text><BeginOffset>1044</BeginOffset><EndOffset>1137</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Muvakkithanenin duvarlarında, her biri ayrı bir hayır sahibinin vakfı olan yedi saat asılıydı</Text><BeginOffset>1044</BeginOffset><EndOffset>1137</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Efendi bunların her birini evladı gibi sesinden tanırdı</Text><BeginOffset>1139</BeginOffset><EndOffset>1194</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Efendi bunların her birini evladı gibi sesinden tanırdı</Text><BeginOffset>1139</BeginOffset><EndOffset>1194</EndOffset></Span></Arg1>
    <Arg2><Span><Text>En sevdiği, Kırım Harbi'nde bir İngiliz zabitinden satın alınmış, ceviz kasalı, günde iki dakika geri kalan ihtiyar bir rakkaslıydı</Text><BeginOffset>1196</BeginOffset><EndOffset>1327</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>En sevdiği, Kırım Harbi'nde bir İngiliz zabitinden satın alınmış, ceviz kasalı, günde iki dakika geri kalan ihtiyar bir rakkaslıydı</Text><BeginOffset>1196</BeginOffset><EndOffset>1327</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Şikâyetlerin çoğalması üzerine kaymakam bey, işi tahkik etmek üzere bizzat geleceğini bildirdi</Text><BeginOffset>1329</BeginOffset><EndOffset>1423</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>üzerine</Text><BeginOffset>1352</BeginOffset><EndOffset>1359</EndOffset></Span></Conn>
    <Arg1><Span><Text>kaymakam bey, işi tahkik etmek üzere bizzat geleceğini bildirdi</Text><BeginOffset>1360</BeginOffset><EndOffset>1423</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Şikâyetlerin çoğalması</Text><BeginOffset>1329</BeginOffset><EndOffset>1351</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Contingency: Purpose: Arg2-as-goal" type="EXPLICIT">
    <Conn><Span><Text>üzere</Text><BeginOffset>1391</BeginOffset><EndOffset>1396</EndOffset></Span></Conn>
    <Arg1><Span><Text>bizzat geleceğini</Text><BeginOffset>1397</BeginOffset><EndOffset>1414</EndOffset></Span></Arg1>
    <Arg2><Span><Text>işi tahkik etmek</Text><BeginOffset>1374</BeginOffset><EndOffset>1390</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>kaymakam bey, işi tahkik etmek üzere bizzat geleceğini bildirdi</Text><BeginOffset>1360</BeginOffset><EndOffset>1423</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Mülkiyeden yeni çıkmış, redingotlu, Frenk gazeteleri okuyan bir gençti</Text><BeginOffset>1425</BeginOffset><EndOffset>1495</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Mülkiyeden yeni çıkmış, redingotlu, Frenk gazeteleri okuyan bir gençti</Text><BeginOffset>1425</BeginOffset><EndOffset>1495</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Nazik bir adam olmakla beraber vazife hususunda hatır gönül tanımadığı söylenirdi</Text><BeginOffset>1497</BeginOffset><EndOffset>1578</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Comparison: Concession: Arg1-as-denier" type="EXPLICIT">
    <Conn><Span><Text>beraber</Text><BeginOffset>1520</BeginOffset><EndOffset>1527</EndOffset></Span></Conn>
    <Arg1><Span><Text>vazife hususunda hatır gönül tanımadığı söylenirdi</Text><BeginOffset>1528</BeginOffset><EndOffset>1578</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Nazik bir adam olmakla</Text><BeginOffset>1497</BeginOffset><EndOffset>1519</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Instantiation: Arg2-as-instance" type="EXPLICIT">
    <Conn><Span><Text>Nitekim</Text><BeginOffset>1580</BeginOffset><EndOffset>1587</EndOffset></Span></Conn>
    <Arg1><Span><Text>vazife hususunda hatır gönül tanımadığı söylenirdi</Text><BeginOffset>1528</BeginOffset><EndOffset>1578</EndOffset></Span></Arg1>
    <Arg2><Span><Text>geldiği ay, mal müdürünü yedi kuruşluk bir açık için azlettirmişti</Text><BeginOffset>1588</BeginOffset><EndOffset>1654</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bu yüzden">
    <Conn/>
    <Arg1><Span><Text>vazife hususunda hatır gönül tanımadığı söylenirdi. Nitekim geldiği ay, mal müdürünü yedi kuruşluk bir açık için azlettirmişti</Text><BeginOffset>1528</BeginOffset><EndOffset>1654</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Haberi aldığı vakit efendinin elindeki tespih yere düştü</Text><BeginOffset>1656</BeginOffset><EndOffset>1712</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>vakit</Text><BeginOffset>1670</BeginOffset><EndOffset>1675</EndOffset></Span></Conn>
    <Arg1><Span><Text>efendinin elindeki tespih yere düştü</Text><BeginOffset>1676</BeginOffset><EndOffset>1712</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Haberi aldığı</Text><BeginOffset>1656</BeginOffset><EndOffset>1669</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Contingency: Cause: Reason" type="IMPLICIT" inserted="çünkü">
    <Conn/>
    <Arg1><Span><Text>Haberi aldığı vakit efendinin elindeki tespih yere düştü</Text><BeginOffset>1656</BeginOffset><EndOffset>1712</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Maaşı kesildiği takdirde dul kızı ve üç torunuyla sokakta kalacaktı</Text><BeginOffset>1714</BeginOffset><EndOffset>1781</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>takdirde</Text><BeginOffset>1730</BeginOffset><EndOffset>1738</EndOffset></Span></Conn>
    <Arg1><Span><Text>dul kızı ve üç torunuyla sokakta kalacaktı</Text><BeginOffset>1739</BeginOffset><EndOffset>1781</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Maaşı kesildiği</Text><BeginOffset>1714</BeginOffset><EndOffset>1729</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Maaşı kesildiği takdirde dul kızı ve üç torunuyla sokakta kalacaktı</Text><BeginOffset>1714</BeginOffset><EndOffset>1781</EndOffset></Span></Arg1>
    <Arg2><Span><Text>O gece sabaha kadar, bitişik odadan gelen öksürüğünü dinledim</Text><BeginOffset>1783</BeginOffset><EndOffset>1844</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="sonra">
    <Conn/>
    <Arg1><Span><Text>O gece sabaha kadar, bitişik odadan gelen öksürüğünü dinledim</Text><BeginOffset>1783</BeginOffset><EndOffset>1844</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Seher vakti beni yanına çağırdı</Text><BeginOffset>1846</BeginOffset><EndOffset>1877</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Seher vakti beni yanına çağırdı</Text><BeginOffset>1846</BeginOffset><EndOffset>1877</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Rahlesinin üstünde, kendi hocasından kalma, meşin kaplı, kenarları fare yeniği bir zîc duruyordu</Text><BeginOffset>1879</BeginOffset><EndOffset>1975</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Rahlesinin üstünde, kendi hocasından kalma, meşin kaplı, kenarları fare yeniği bir zîc duruyordu</Text><BeginOffset>1879</BeginOffset><EndOffset>1975</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kitabı bir çevreye sarıp kucağıma koydu</Text><BeginOffset>1977</BeginOffset><EndOffset>2016</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>sarıp</Text><BeginOffset>1996</BeginOffset><EndOffset>2001</EndOffset></Span></Conn>
    <Arg1><Span><Text>kucağıma koydu</Text><BeginOffset>2002</BeginOffset><EndOffset>2016</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kitabı bir çevreye sarıp</Text><BeginOffset>1977</BeginOffset><EndOffset>2001</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="sonra">
    <Conn/>
    <Arg1><Span><Text>Kitabı bir çevreye sarıp kucağıma koydu</Text><BeginOffset>1977</BeginOffset><EndOffset>2016</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Başına bir hal gelirse onu sahaflara düşürmememi, bildiklerimi de unutmamak için her gün tekrar etmemi tembih etti</Text><BeginOffset>2018</BeginOffset><EndOffset>2132</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>gelirse</Text><BeginOffset>2033</BeginOffset><EndOffset>2040</EndOffset></Span></Conn>
    <Arg1><Span><Text>onu sahaflara düşürmememi</Text><BeginOffset>2041</BeginOffset><EndOffset>2066</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Başına bir hal gelirse</Text><BeginOffset>2018</BeginOffset><EndOffset>2040</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>de</Text><BeginOffset>2081</BeginOffset><EndOffset>2083</EndOffset></Span></Conn>
    <Arg1><Span><Text>onu sahaflara düşürmememi</Text><BeginOffset>2041</BeginOffset><EndOffset>2066</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bildiklerimi</Text><BeginOffset>2068</BeginOffset><EndOffset>2080</EndOffset></Span><Span><Text>unutmamak için her gün tekrar etmemi</Text><BeginOffset>2084</BeginOffset><EndOffset>2120</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Contingency: Purpose: Arg2-as-goal" type="EXPLICIT">
    <Conn><Span><Text>için</Text><BeginOffset>2094</BeginOffset><EndOffset>2098</EndOffset></Span></Conn>
    <Arg1><Span><Text>her gün tekrar etmemi tembih etti</Text><BeginOffset>2099</BeginOffset><EndOffset>2132</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bildiklerimi de unutmamak</Text><BeginOffset>2068</BeginOffset><EndOffset>2093</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bunun üzerine">
    <Conn/>
    <Arg1><Span><Text>Başına bir hal gelirse onu sahaflara düşürmememi, bildiklerimi de unutmamak için her gün tekrar etmemi tembih etti</Text><BeginOffset>2018</BeginOffset><EndOffset>2132</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ben, çocuk aklımla, kendisine türlü hileler teklif ettim</Text><BeginOffset>2134</BeginOffset><EndOffset>2190</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Instantiation: Arg2-as-instance" type="EXPLICIT">
    <Conn><Span><Text>Mesela</Text><BeginOffset>2192</BeginOffset><EndOffset>2198</EndOffset></Span></Conn>
    <Arg1><Span><Text>Ben, çocuk aklımla, kendisine türlü hileler teklif ettim</Text><BeginOffset>2134</BeginOffset><EndOffset>2190</EndOffset></Span></Arg1>
    <Arg2><Span><Text>hasta olduğunu söyleyebilir yahut aletin tamire gittiğini ileri sürebilirdi</Text><BeginOffset>2199</BeginOffset><EndOffset>2274</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Disjunction" type="EXPLICIT">
    <Conn><Span><Text>yahut</Text><BeginOffset>2227</BeginOffset><EndOffset>2232</EndOffset></Span></Conn>
    <Arg1><Span><Text>Mesela hasta olduğunu söyleyebilir</Text><BeginOffset>2192</BeginOffset><EndOffset>2226</EndOffset></Span></Arg1>
    <Arg2><Span><Text>aletin tamire gittiğini ileri sürebilirdi</Text><BeginOffset>2233</BeginOffset><EndOffset>2274</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Comparison: Concession: Arg2-as-denier" type="IMPLICIT" inserted="fakat">
    <Conn/>
    <Arg1><Span><Text>Ben, çocuk aklımla, kendisine türlü hileler teklif ettim. Mesela hasta olduğunu söyleyebilir yahut aletin tamire gittiğini ileri sürebilirdi</Text><BeginOffset>2134</BeginOffset><EndOffset>2274</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Hiçbirine yanaşmadı</Text><BeginOffset>2276</BeginOffset><EndOffset>2295</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Contingency: Cause: Reason" type="IMPLICIT" inserted="zira">
    <Conn/>
    <Arg1><Span><Text>Hiçbirine yanaşmadı</Text><BeginOffset>2276</BeginOffset><EndOffset>2295</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ömrünü halka doğru vakti söylemekle geçirmiş bir adamın, ahir ömründe hükümete yalan söylemesi yakışık almazdı</Text><BeginOffset>2297</BeginOffset><EndOffset>2407</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="sonra">
    <Conn/>
    <Arg1><Span><Text>Hiçbirine yanaşmadı. Ömrünü halka doğru vakti söylemekle geçirmiş bir adamın, ahir ömründe hükümete yalan söylemesi yakışık almazdı</Text><BeginOffset>2276</BeginOffset><EndOffset>2407</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bayramlık cübbesini sandıktan çıkarttı ve sarığını bana yeniden sardırdı</Text><BeginOffset>2409</BeginOffset><EndOffset>2481</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>2448</BeginOffset><EndOffset>2450</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bayramlık cübbesini sandıktan çıkarttı</Text><BeginOffset>2409</BeginOffset><EndOffset>2447</EndOffset></Span></Arg1>
    <Arg2><Span><Text>sarığını bana yeniden sardırdı</Text><BeginOffset>2451</BeginOffset><EndOffset>2481</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Bayramlık cübbesini sandıktan çıkarttı ve sarığını bana yeniden sardırdı</Text><BeginOffset>2409</BeginOffset><EndOffset>2481</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ertesi gün avlu, bayram sabahlarında bile görülmemiş bir kalabalıkla doldu</Text><BeginOffset>2483</BeginOffset><EndOffset>2557</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Ertesi gün avlu, bayram sabahlarında bile görülmemiş bir kalabalıkla doldu</Text><BeginOffset>2483</BeginOffset><EndOffset>2557</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Esnaf kepenklerini indirmiş, mektep çocukları şadırvanın damına tırmanmıştı</Text><BeginOffset>2559</BeginOffset><EndOffset>2634</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Esnaf kepenklerini indirmiş</Text><BeginOffset>2559</BeginOffset><EndOffset>2586</EndOffset></Span></Arg1>
    <Arg2><Span><Text>mektep çocukları şadırvanın damına tırmanmıştı</Text><BeginOffset>2588</BeginOffset><EndOffset>2634</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Esnaf kepenklerini indirmiş, mektep çocukları şadırvanın damına tırmanmıştı</Text><BeginOffset>2559</BeginOffset><EndOffset>2634</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Her zamanki gibi ibriği alıp yerime geçmek istedim</Text><BeginOffset>2636</BeginOffset><EndOffset>2686</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>alıp</Text><BeginOffset>2660</BeginOffset><EndOffset>2664</EndOffset></Span></Conn>
    <Arg1><Span><Text>yerime geçmek istedim</Text><BeginOffset>2665</BeginOffset><EndOffset>2686</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Her zamanki gibi ibriği alıp</Text><BeginOffset>2636</BeginOffset><EndOffset>2664</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>Lakin</Text><BeginOffset>2688</BeginOffset><EndOffset>2693</EndOffset></Span></Conn>
    <Arg1><Span><Text>Her zamanki gibi ibriği alıp yerime geçmek istedim</Text><BeginOffset>2636</BeginOffset><EndOffset>2686</EndOffset></Span></Arg1>
    <Arg2><Span><Text>kaymakamın işaretiyle bir zaptiye beni kolumdan yakaladı ve ta musalla taşının yanına götürdü</Text><BeginOffset>2694</BeginOffset><EndOffset>2787</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>2751</BeginOffset><EndOffset>2753</EndOffset></Span></Conn>
    <Arg1><Span><Text>Lakin kaymakamın işaretiyle bir zaptiye beni kolumdan yakaladı</Text><BeginOffset>2688</BeginOffset><EndOffset>2750</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ta musalla taşının yanına götürdü</Text><BeginOffset>2754</BeginOffset><EndOffset>2787</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="böylece">
    <Conn/>
    <Arg1><Span><Text>Lakin kaymakamın işaretiyle bir zaptiye beni kolumdan yakaladı ve ta musalla taşının yanına götürdü</Text><BeginOffset>2688</BeginOffset><EndOffset>2787</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Efendi, koca avlunun ortasında, elinde artık bir tahta parçasından farkı kalmayan aletiyle yapayalnız kalmıştı</Text><BeginOffset>2789</BeginOffset><EndOffset>2899</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Efendi, koca avlunun ortasında, elinde artık bir tahta parçasından farkı kalmayan aletiyle yapayalnız kalmıştı</Text><BeginOffset>2789</BeginOffset><EndOffset>2899</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Tahtayı kaldırmadı</Text><BeginOffset>2901</BeginOffset><EndOffset>2919</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Substitution: Arg2-as-subst" type="EXPLICIT">
    <Conn><Span><Text>Bilakis</Text><BeginOffset>2921</BeginOffset><EndOffset>2928</EndOffset></Span></Conn>
    <Arg1><Span><Text>Tahtayı kaldırmadı</Text><BeginOffset>2901</BeginOffset><EndOffset>2919</EndOffset></Span></Arg1>
    <Arg2><Span><Text>onu yavaşça ayaklarının dibine bıraktı ve yüzünü göğe çevirdi</Text><BeginOffset>2929</BeginOffset><EndOffset>2990</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>2968</BeginOffset><EndOffset>2970</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bilakis onu yavaşça ayaklarının dibine bıraktı</Text><BeginOffset>2921</BeginOffset><EndOffset>2967</EndOffset></Span></Arg1>
    <Arg2><Span><Text>yüzünü göğe çevirdi</Text><BeginOffset>2971</BeginOffset><EndOffset>2990</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Temporal: Synchronous" type="IMPLICIT" inserted="bu sırada">
    <Conn/>
    <Arg1><Span><Text>Bilakis onu yavaşça ayaklarının dibine bıraktı ve yüzünü göğe çevirdi</Text><BeginOffset>2921</BeginOffset><EndOffset>2990</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Öyle derin bir sükût çökmüştü ki kubbedeki güvercinlerin ayak sesleri işitiliyordu</Text><BeginOffset>2992</BeginOffset><EndOffset>3074</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Contingency: Cause: Result" type="EXPLICIT">
    <Conn><Span><Text>Öyle</Text><BeginOffset>2992</BeginOffset><EndOffset>2996</EndOffset></Span><Span><Text>ki</Text><BeginOffset>3022</BeginOffset><EndOffset>3024</EndOffset></Span></Conn>
    <Arg1><Span><Text>derin bir sükût çökmüştü</Text><BeginOffset>2997</BeginOffset><EndOffset>3021</EndOffset></Span></Arg1>
    <Arg2><Span><Text>kubbedeki güvercinlerin ayak sesleri işitiliyordu</Text><BeginOffset>3025</BeginOffset><EndOffset>3074</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Öyle derin bir sükût çökmüştü ki kubbedeki güvercinlerin ayak sesleri işitiliyordu</Text><BeginOffset>2992</BeginOffset><EndOffset>3074</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu halde ne kadar beklediğimizi bilmiyorum</Text><BeginOffset>3076</BeginOffset><EndOffset>3118</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Temporal: Asynchronous: Precedence" type="EXPLICIT">
    <Conn><Span><Text>Nihayet</Text><BeginOffset>3120</BeginOffset><EndOffset>3127</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bu halde ne kadar beklediğimizi bilmiyorum</Text><BeginOffset>3076</BeginOffset><EndOffset>3118</EndOffset></Span></Arg1>
    <Arg2><Span><Text>sağ elini kaldırarak "Zevaldir," dedi</Text><BeginOffset>3128</BeginOffset><EndOffset>3165</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Manner: Arg2-as-manner" type="EXPLICIT">
    <Conn><Span><Text>kaldırarak</Text><BeginOffset>3138</BeginOffset><EndOffset>3148</EndOffset></Span></Conn>
    <Arg1><Span><Text>Zevaldir," dedi</Text><BeginOffset>3150</BeginOffset><EndOffset>3165</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Nihayet sağ elini kaldırarak</Text><BeginOffset>3120</BeginOffset><EndOffset>3148</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="bunun üzerine">
    <Conn/>
    <Arg1><Span><Text>Nihayet sağ elini kaldırarak "Zevaldir," dedi</Text><BeginOffset>3120</BeginOffset><EndOffset>3165</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kaymakam, o sabah telgrafhanede ayar ettirdiği altın saatin kapağını açtı</Text><BeginOffset>3167</BeginOffset><EndOffset>3240</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Kaymakam, o sabah telgrafhanede ayar ettirdiği altın saatin kapağını açtı</Text><BeginOffset>3167</BeginOffset><EndOffset>3240</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Arada yarım dakika bile fark yoktu</Text><BeginOffset>3242</BeginOffset><EndOffset>3276</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bunun üzerine">
    <Conn/>
    <Arg1><Span><Text>Arada yarım dakika bile fark yoktu</Text><BeginOffset>3242</BeginOffset><EndOffset>3276</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Maşallah, efendi hazretleri</Text><BeginOffset>3280</BeginOffset><EndOffset>3307</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Comparison: Concession+SpeechAct: Arg2-as-denier+SpeechAct" type="EXPLICIT">
    <Conn><Span><Text>Fakat</Text><BeginOffset>3309</BeginOffset><EndOffset>3314</EndOffset></Span></Conn>
    <Arg1><Span><Text>Maşallah, efendi hazretleri</Text><BeginOffset>3280</BeginOffset><EndOffset>3307</EndOffset></Span></Arg1>
    <Arg2><Span><Text>alete hiç bakmadınız</Text><BeginOffset>3315</BeginOffset><EndOffset>3335</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Contingency: Cause: Reason" type="IMPLICIT" inserted="çünkü">
    <Conn/>
    <Arg1><Span><Text>Fakat alete hiç bakmadınız</Text><BeginOffset>3309</BeginOffset><EndOffset>3335</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Baksam da göremem, beyefendi</Text><BeginOffset>3339</BeginOffset><EndOffset>3367</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Comparison: Concession: Arg1-as-denier" type="EXPLICIT">
    <Conn><Span><Text>Baksam da</Text><BeginOffset>3339</BeginOffset><EndOffset>3348</EndOffset></Span></Conn>
    <Arg1><Span><Text>göremem, beyefendi</Text><BeginOffset>3349</BeginOffset><EndOffset>3367</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Baksam</Text><BeginOffset>3339</BeginOffset><EndOffset>3345</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Comparison: Concession: Arg2-as-denier" type="IMPLICIT" inserted="ama">
    <Conn/>
    <Arg1><Span><Text>Baksam da göremem, beyefendi</Text><BeginOffset>3339</BeginOffset><EndOffset>3367</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Otuz senedir aynı taşın üstünde dururum. Minarenin gölgesi sol yanağımdan çekilince öğle olur</Text><BeginOffset>3369</BeginOffset><EndOffset>3462</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bu sayede">
    <Conn/>
    <Arg1><Span><Text>Otuz senedir aynı taşın üstünde dururum</Text><BeginOffset>3369</BeginOffset><EndOffset>3408</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Minarenin gölgesi sol yanağımdan çekilince öğle olur</Text><BeginOffset>3410</BeginOffset><EndOffset>3462</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>çekilince</Text><BeginOffset>3443</BeginOffset><EndOffset>3452</EndOffset></Span></Conn>
    <Arg1><Span><Text>öğle olur</Text><BeginOffset>3453</BeginOffset><EndOffset>3462</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Minarenin gölgesi sol yanağımdan çekilince</Text><BeginOffset>3410</BeginOffset><EndOffset>3452</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>Gelgelelim</Text><BeginOffset>3464</BeginOffset><EndOffset>3474</EndOffset></Span></Conn>
    <Arg1><Span><Text>Minarenin gölgesi sol yanağımdan çekilince öğle olur</Text><BeginOffset>3410</BeginOffset><EndOffset>3462</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bulutlu havada bu yanak bir işe yaramıyor</Text><BeginOffset>3475</BeginOffset><EndOffset>3516</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bu yüzden">
    <Conn/>
    <Arg1><Span><Text>Gelgelelim bulutlu havada bu yanak bir işe yaramıyor</Text><BeginOffset>3464</BeginOffset><EndOffset>3516</EndOffset></Span></Arg1>
    <Arg2><Span><Text>O günlerin hesabını şu çocuk yapar</Text><BeginOffset>3518</BeginOffset><EndOffset>3552</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Contingency: Cause+SpeechAct: Result+SpeechAct" type="IMPLICIT" inserted="o halde">
    <Conn/>
    <Arg1><Span><Text>O günlerin hesabını şu çocuk yapar</Text><BeginOffset>3518</BeginOffset><EndOffset>3552</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Madem teftişe geldiniz, asıl onu imtihan buyurun</Text><BeginOffset>3554</BeginOffset><EndOffset>3602</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Contingency: Condition+SpeechAct" type="EXPLICIT">
    <Conn><Span><Text>Madem</Text><BeginOffset>3554</BeginOffset><EndOffset>3559</EndOffset></Span></Conn>
    <Arg1><Span><Text>asıl onu imtihan buyurun</Text><BeginOffset>3578</BeginOffset><EndOffset>3602</EndOffset></Span></Arg1>
    <Arg2><Span><Text>teftişe geldiniz</Text><BeginOffset>3560</BeginOffset><EndOffset>3576</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="bunun üzerine">
    <Conn/>
    <Arg1><Span><Text>Madem teftişe geldiniz, asıl onu imtihan buyurun</Text><BeginOffset>3554</BeginOffset><EndOffset>3602</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İmtihanım ikindiye kadar sürdü</Text><BeginOffset>3604</BeginOffset><EndOffset>3634</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>İmtihanım ikindiye kadar sürdü</Text><BeginOffset>3604</BeginOffset><EndOffset>3634</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kaymakamın vilayete ne yazdığını hiçbir zaman öğrenemedim</Text><BeginOffset>3636</BeginOffset><EndOffset>3693</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Comparison: Concession: Arg2-as-denier" type="IMPLICIT" inserted="ama">
    <Conn/>
    <Arg1><Span><Text>Kaymakamın vilayete ne yazdığını hiçbir zaman öğrenemedim</Text><BeginOffset>3636</BeginOffset><EndOffset>3693</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Şu kadarını biliyorum ki efendi vefatına kadar maaşını tam aldı, bana da kırk kuruş aylıkla muavinlik ihdas edildi</Text><BeginOffset>3695</BeginOffset><EndOffset>3809</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>da</Text><BeginOffset>3765</BeginOffset><EndOffset>3767</EndOffset></Span></Conn>
    <Arg1><Span><Text>efendi vefatına kadar maaşını tam aldı</Text><BeginOffset>3720</BeginOffset><EndOffset>3758</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bana</Text><BeginOffset>3760</BeginOffset><EndOffset>3764</EndOffset></Span><Span><Text>kırk kuruş aylıkla muavinlik ihdas edildi</Text><BeginOffset>3768</BeginOffset><EndOffset>3809</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Temporal: Asynchronous: Precedence" type="EXPLICIT">
    <Conn><Span><Text>Sonraları</Text><BeginOffset>3811</BeginOffset><EndOffset>3820</EndOffset></Span></Conn>
    <Arg1><Span><Text>Şu kadarını biliyorum ki efendi vefatına kadar maaşını tam aldı, bana da kırk kuruş aylıkla muavinlik ihdas edildi</Text><BeginOffset>3695</BeginOffset><EndOffset>3809</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İstanbul'a gittim ve rasathanede, saniyenin onda birini şaşmayan aletlerin başında saçlarımı ağarttım</Text><BeginOffset>3821</BeginOffset><EndOffset>3922</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>3839</BeginOffset><EndOffset>3841</EndOffset></Span></Conn>
    <Arg1><Span><Text>Sonraları İstanbul'a gittim</Text><BeginOffset>3811</BeginOffset><EndOffset>3838</EndOffset></Span></Arg1>
    <Arg2><Span><Text>rasathanede, saniyenin onda birini şaşmayan aletlerin başında saçlarımı ağarttım</Text><BeginOffset>3842</BeginOffset><EndOffset>3922</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Comparison: Concession: Arg2-as-denier" type="IMPLICIT" inserted="yine de">
    <Conn/>
    <Arg1><Span><Text>Sonraları İstanbul'a gittim ve rasathanede, saniyenin onda birini şaşmayan aletlerin başında saçlarımı ağarttım</Text><BeginOffset>3811</BeginOffset><EndOffset>3922</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Hâlâ, açık havada bir cami avlusundan geçerken gayriihtiyari gözlerimi yumduğum olur</Text><BeginOffset>3924</BeginOffset><EndOffset>4008</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>geçerken</Text><BeginOffset>3962</BeginOffset><EndOffset>3970</EndOffset></Span></Conn>
    <Arg1><Span><Text>gayriihtiyari gözlerimi yumduğum olur</Text><BeginOffset>3971</BeginOffset><EndOffset>4008</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Hâlâ, açık havada bir cami avlusundan geçerken</Text><BeginOffset>3924</BeginOffset><EndOffset>3970</EndOffset></Span></Arg2>
  </Relation>
</Document>
